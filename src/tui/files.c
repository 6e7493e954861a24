#include "tui/files.h"

#include "analysis/study_file.h"
#include "base/output.h"
#include "base/text.h"
#include "render/export.h"
#include "tui/panes.h"
#include "tui/prompt.h"

static char *expandHome(const char *path) {
    return g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 2, NULL)
                                        : g_strdup(path);
}

/* True if the file may be written now. Otherwise the user is told why not, or is asked. */
static bool clearToWrite(Explorer *explorer, const char *path, bool study,
                         const Question *replace) {
    GError *error = NULL;
    if (strcmp(path, "-") == 0 || g_str_has_prefix(path, "/dev/") ||
        (g_file_test(path, G_FILE_TEST_EXISTS) && !g_file_test(path, G_FILE_TEST_IS_REGULAR))) {
        Explorer_say(explorer, "%s is not a plain file.", path);
        return false;
    }
    if (!Session_mayWrite(explorer->session, path, study, &error)) {
        Explorer_complain(explorer, &error);
        return false;
    }
    const char *own = explorer->session->studyPath;
    if (!g_file_test(path, G_FILE_TEST_EXISTS) || (study && own && Output_samePath(path, own)))
        return true;
    g_free(explorer->pending);
    explorer->pending = g_strdup(path);
    Prompt_open(explorer, replace, "");
    Prompt_remark(explorer, path);
    return false;
}

static bool writeView(Explorer *explorer, const char *path) {
    const Format format = Format_ofPath(path);
    View view;
    Request request = Panes_request(explorer, PANES[explorer->here.pane]->exported, &view);
    request.parts = Format_parts(format);
    request.cursor = NO_REF;
    GError *error = NULL;
    g_autoptr(Scope) scope = Scope_new(explorer->session->engine);
    g_autoptr(Page) page = View_build(view, scope, &request, &error);
    if (Scope_isIncomplete(scope)) {
        g_clear_error(&error);
        return false;
    }
    if (page &&
        Export_write(&(Export){page, format, -1, explorer->glyphs, 0, explorer->session->title},
                     path, &error))
        Explorer_say(explorer, "Wrote %s.", path);
    Explorer_complain(explorer, &error);
    return true;
}

static bool replaceWithView(Explorer *explorer, const char *answer) {
    return !Answer_isYes(answer) || writeView(explorer, explorer->pending);
}

#define REPLACE_LABEL "The file exists. Replace it? (y/n) "

/* A profile is named after its author, and what has no table is text. */
static char *usualExportPath(const Explorer *explorer) {
    const Pane *pane = PANES[explorer->here.pane];
    const Content *content = &explorer->contents[pane->exported];
    const int32_t author = content->author;
    if (explorer->here.pane == PANE_AUTHORS && author >= 0) {
        g_autofree char *name = Text_fold(Explorer_corpus(explorer)->authorName[author]);
        g_strstrip(g_strcanon(name, G_CSET_a_2_z G_CSET_DIGITS, ' '));
        if (*name)
            return g_strdup_printf("%.60s.txt", g_strdelimit(name, " ", '-'));
    }
    const bool prose = content->page && !content->page->main;
    return g_strdup(prose && g_str_has_suffix(pane->file, ".csv") ? "page.txt" : pane->file);
}

void Files_askExport(Explorer *explorer) {
    static const Question question = {.label = "Export to: ", .accept = Files_export};
    g_autofree char *usual = usualExportPath(explorer);
    g_autofree char *remark = g_strdup_printf("Enter for %s; or .txt, .csv, .json, .svg", usual);
    Prompt_open(explorer, &question, "");
    Prompt_remark(explorer, remark);
}

bool Files_export(Explorer *explorer, const char *path) {
    static const Question replace = {
        .label = REPLACE_LABEL, .accept = replaceWithView, .singleKey = true};
    g_autofree char *whole = *path ? expandHome(path) : usualExportPath(explorer);
    return !clearToWrite(explorer, whole, false, &replace) || writeView(explorer, whole);
}

static void writeText(FILE *stream, const void *text) {
    fputs(text, stream);
}

static void writeStudy(Explorer *explorer, const char *path) {
    Session *session = explorer->session;
    g_autofree char *text = Study_format(Engine_study(session->engine), true);
    GError *error = NULL;
    if (Output_write(path, writeText, text, &error)) {
        g_free(session->studyPath);
        session->studyPath = g_strdup(path);
        explorer->unsaved = false;
        Explorer_say(explorer, "Saved. Next time, give --study %s", path);
    }
    Explorer_complain(explorer, &error);
}

static bool replaceWithStudy(Explorer *explorer, const char *answer) {
    if (Answer_isYes(answer))
        writeStudy(explorer, explorer->pending);
    return true;
}

static const char *usualStudyPath(const Explorer *explorer) {
    return explorer->session->studyPath ? explorer->session->studyPath : "my-study.ini";
}

bool Files_saveStudy(Explorer *explorer, const char *path) {
    static const Question replace = {
        .label = REPLACE_LABEL, .accept = replaceWithStudy, .singleKey = true};
    g_autofree char *whole = expandHome(*path ? path : usualStudyPath(explorer));
    if (clearToWrite(explorer, whole, true, &replace))
        writeStudy(explorer, whole);
    return true;
}
