#include "games/program/files.h"

#include <sys/stat.h>
#include <unistd.h>

#include "base/format.h"
#include "games/program/program.h"

static char *in_folder(const char *folder, const char *name) {
    return *name == '/' ? string_printf("%s", name) : string_printf("%s/%s", folder, name);
}

static bool is_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

char *program_find(const char *name, const char *folder) {
    if (strchr(name, '/'))
        return in_folder(folder, name);
    const char *places = getenv("PATH");
    for (const char *place = places ? places : "/bin:/usr/bin";; place++) {
        int length = (int)strcspn(place, ":");
        char *typed = string_printf("%.*s%s%s", length, place, length > 0 ? "/" : "", name);
        char *path = in_folder(folder, typed);
        free(typed);
        if (is_file(path) && access(path, X_OK) == 0)
            return path;
        free(path);
        place += length;
        if (!*place)
            return NULL;
    }
}

struct file_search {
    const char *folder;
    file_visitor *visit;
    void *context;
    bool script_comes_next;
    bool module_comes_next;
};

/* `endings` is a list such as ".py .sh ", with a space after each. */
static bool has_ending(const char *name, const char *endings) {
    const char *dot = strrchr(name, '.');
    return dot && strstr(endings, FORMATTED("%.8s ", dot));
}

/* A script is never taken for a log, even if it is edited during a run. */
static bool is_script(const char *name) {
    return has_ending(name, ".py .sh .bash .awk .pl .rb .lua .js .mjs .ts .php .R .jl .jar ");
}

/* Visits a file whose name is only part of a word, or follows from one. */
static void visit_implied(struct file_search *search, const char *name) {
    char *path = in_folder(search->folder, name);
    if (is_file(path)) {
        search->visit(search->context, name, path, is_script(name) || access(path, X_OK) == 0);
        search->script_comes_next &= !is_script(name);
    }
    free(path);
}

/* `python3 -m a.b` runs a/b.py, or else the package a/b. */
static void visit_module(struct file_search *search, const char *module) {
    static const char *const endings[] = {".py", "/__init__.py", "/__main__.py"};
    for (size_t i = 0; *module && i < COUNT_OF(endings); i++) {
        char *name = string_printf("%s%s", module, endings[i]);
        for (size_t at = 0; module[at]; at++)
            if (name[at] == '.')
                name[at] = '/';
        visit_implied(search, name);
        free(name);
    }
}

static bool is_short_option(const char *word) {
    return word[0] == '-' && word[1] != '-' && word[1] != '\0';
}

/* Visits FILE in --name=FILE, NAME=FILE and -xFILE. What is plainly a log is left out, because a
 * run that is killed cannot learn that the program writes it. */
static void visit_value(struct file_search *search, const char *word) {
    const char *sign = strchr(word, '=');
    const char *value = sign ? sign + 1 : is_short_option(word) ? word + 2 : "";
    value += strspn(value, "\"'");
    char *name = must_have(strndup(value, strcspn(value, "\"'")));
    if (!starts_with(word, "--log=") && !has_ending(name, ".log "))
        visit_implied(search, name);
    free(name);
}

/* Any program but one beside the config may be an interpreter, and the next file its script. The
 * file after tee is always a log. */
static void visit_word(struct file_search *search, const char *word, bool is_program) {
    char *path = is_program ? program_find(word, search->folder) : in_folder(search->folder, word);
    if (path && is_file(path)) {
        bool executable = access(path, X_OK) == 0;
        search->visit(search->context, word, path,
                      executable || search->script_comes_next || is_script(word));
        search->script_comes_next =
            executable && !starts_with(word, "./") && strcmp(word, "tee") != 0;
    } else {
        visit_value(search, word);
    }
    free(path);
    if (search->module_comes_next)
        visit_module(search, word);
    else if (starts_with(word, "-m"))
        visit_module(search, word + 2);
    search->module_comes_next = is_short_option(word) && word[strlen(word) - 1] == 'm';
}

/* Visits the words of a pipeline as they are written, apart from the files that it writes to. */
static void visit_shell_line(struct file_search *search, const char *line) {
    bool is_program = true;
    bool is_output = false;
    for (size_t length; *line; line += MAX(length, 1)) {
        bool quoted = *line == '"' || *line == '\'';
        length = quoted ? (size_t)(strchrnul(line + 1, *line) - line) : strcspn(line, " \t|&;()<>");
        if (length == 0) {
            is_program |= !is_output && strchr("|&;(", *line);
            is_output |= *line == '>';
            continue;
        }
        char *word = must_have(strndup(line + quoted, length - quoted));
        if (!is_output) {
            visit_word(search, word, is_program);
            is_program &= strchr(word, '=') || strcmp(word, "exec") == 0;
        }
        free(word);
        is_output = false;
        length += quoted && line[length];
    }
}

void program_each_file(const struct population *population, const char *folder, file_visitor *visit,
                       void *context) {
    const struct program program = program_of(population);
    char **words = program_words(&program);
    struct file_search search = {folder, visit, context, .script_comes_next = false};
    bool has_shell = false;
    for (char **word = words; *word; word++) {
        if (has_shell && is_short_option(word[-1]) && strchr(word[-1], 'c'))
            visit_shell_line(&search, *word);
        else
            visit_word(&search, *word, word == words);
        has_shell |= strstr("/sh/bash/dash/ksh/zsh/", FORMATTED("/%.8s/", basename(*word))) != NULL;
    }
    free((void *)words);
}
