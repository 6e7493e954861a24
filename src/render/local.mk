libcoterie_a_SOURCES += \
	src/render/canvas.c src/render/canvas.h \
	src/render/columns.c src/render/columns.h \
	src/render/csv.c \
	src/render/export.c src/render/export.h \
	src/render/flow.c src/render/flow.h \
	src/render/frame.c src/render/frame.h \
	src/render/graphml.c \
	src/render/json.c \
	src/render/plot.c src/render/plot.h \
	src/render/raster.c src/render/raster.h \
	src/render/svg.c \
	src/render/text.c
