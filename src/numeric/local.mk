libcoterie_a_SOURCES += \
	src/numeric/agreement.c src/numeric/agreement.h \
	src/numeric/blas.c src/numeric/blas.h \
	src/numeric/eigen.c src/numeric/eigen.h \
	src/numeric/kmeans.c src/numeric/kmeans.h \
	src/numeric/lloyd.c src/numeric/lloyd.h \
	src/numeric/nnls.c src/numeric/nnls.h \
	src/numeric/simplex.c src/numeric/simplex.h
