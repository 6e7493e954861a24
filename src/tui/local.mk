libcoterie_a_SOURCES += \
	src/tui/actions.c src/tui/actions.h \
	src/tui/bars.c src/tui/bars.h \
	src/tui/changes.c src/tui/changes.h \
	src/tui/content.c src/tui/content.h \
	src/tui/draft.c src/tui/draft.h \
	src/tui/explorer.c src/tui/explorer.h \
	src/tui/files.c src/tui/files.h \
	src/tui/keyboard.c src/tui/keyboard.h \
	src/tui/keys.c src/tui/keys.h \
	src/tui/list.c src/tui/list.h \
	src/tui/narrowing.c src/tui/narrowing.h \
	src/tui/navigation.c src/tui/navigation.h \
	src/tui/orders.c src/tui/orders.h \
	src/tui/pane_authors.c \
	src/tui/pane_diversity.c \
	src/tui/pane_ego.c \
	src/tui/pane_field.c \
	src/tui/pane_flows.c \
	src/tui/pane_map.c \
	src/tui/pane_paths.c \
	src/tui/pane_tree.c \
	src/tui/panes.c src/tui/panes.h \
	src/tui/prompt.c src/tui/prompt.h \
	src/tui/roam.c src/tui/roam.h \
	src/tui/screen.c src/tui/screen.h \
	src/tui/state.h \
	src/tui/typeahead.c src/tui/typeahead.h
