libcoterie_a_SOURCES += \
	src/cli/cli.c src/cli/cli.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/messages.c src/cli/messages.h \
	src/cli/options.c src/cli/options.h \
	src/cli/report.c src/cli/report.h
