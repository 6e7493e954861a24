libcoterie_a_SOURCES += \
	src/base/arena.c src/base/arena.h \
	src/base/array.h \
	src/base/error.c src/base/error.h \
	src/base/fatal.c src/base/fatal.h \
	src/base/memory.c src/base/memory.h \
	src/base/order.c src/base/order.h \
	src/base/output.c src/base/output.h \
	src/base/parallel.c src/base/parallel.h \
	src/base/progress.c src/base/progress.h \
	src/base/random.h \
	src/base/span.h \
	src/base/string_set.c src/base/string_set.h \
	src/base/text.c src/base/text.h
