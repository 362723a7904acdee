/* Asks the target what it is, and so which programs apply and how each command is spelt. `judge` reasons alike. */
#include <string.h>

#include "cts.h"

enum { GL_VENDOR = 0x1F00, GL_VERSION = 0x1F02, GL_EXTENSIONS = 0x1F03, GL_MAX_TEXTURE_UNITS = 0x84E2 };

platform_function cts_functions[CTS_COMMANDS];

static int is_es, version, units;
static char is_core[CTS_FEATURES], is_offered[CTS_FEATURES], is_tested[CTS_FEATURES];

static platform_function find(const char *name) {
  platform_function linked = name ? cts_linked(name) : NULL;
  return linked || !name ? linked : platform_lookup(name);
}

static const char *get_string(GLenum name) {
  platform_function function = find("glGetString");
  const char *text = function ? ((const char *(CTS_APIENTRY *)(GLenum))function)(name) : NULL;
  return text ? text : "";
}

static int is_digit(char character) { return character >= '0' && character <= '9'; }

/* A string that is no GL or ES 1 version counts as the lowest profile. */
static void parse_version(const char *text) {
  const char *at = text;
  int major = 0;
  is_es = strncmp(text, "OpenGL ES-CM ", 13) == 0 || strncmp(text, "OpenGL ES-CL ", 13) == 0;
  while (is_digit(*at) && major < 1000) major = 10 * major + *at++ - '0';
  version = at > text && *at == '.' && is_digit(at[1]) ? 10 * major + at[1] - '0' : 11;
  if (version < 11) version = 11;
  if (CTS_PROFILE_VERSION && is_es != CTS_ES) {
    is_es = CTS_ES;
    version = CTS_PROFILE_VERSION;
  }
}

static int has_word(const char *text, const char *word) {
  for (const char *at = text; word && (at = strstr(at, word)) != NULL; at++) {
    if ((at == text || (unsigned char)at[-1] <= ' ') && (unsigned char)at[strlen(word)] <= ' ') return 1;
  }
  return 0;
}

static void settle_features(const char *extensions) {
  for (int n = 0; n < CTS_FEATURES; n++) {
    const cts_feature *feature = &cts_features[n];
    int is_claimed = is_core[n] = is_es ? feature->is_in_es : feature->since && version >= feature->since;
    for (int i = 0; i < CTS_MOST_EXTENSIONS; i++) is_claimed |= has_word(extensions, feature->extensions[i]);
    is_offered[n] = is_claimed || (feature->choice & CHOICE_PROMISED);
    is_tested[n] = is_offered[n] && !(feature->choice & CHOICE_LEFT_OUT);
  }
}

/* Loaders hand out a stub for any name, so the one that the version promises comes first. */
static void bind_commands(void) {
  for (int n = 0; n < CTS_COMMANDS; n++) {
    const cts_command *command = &cts_commands[n];
    platform_function core = find(command->name), alias = find(command->alias);
    platform_function chosen = core && (is_core[command->feature] || !alias) ? core : alias;
    cts_functions[n] = is_tested[command->feature] ? chosen : NULL;
  }
}

static GLint query_units(void) {
  platform_function function = find("glGetIntegerv");
  GLint answer[4] = {0};
  if (function && is_tested[FEATURE_multitexture])
    ((void(CTS_APIENTRY *)(GLenum, GLint *))function)(GL_MAX_TEXTURE_UNITS, answer);
  return answer[0];
}

static void log_identity(GLint units_answer) {
  cts_log_kind("target");
  cts_log_number(units_answer);
  for (GLenum name = GL_VENDOR; name <= GL_EXTENSIONS; name++) cts_log_text(get_string(name));
  for (int n = 0; n < CTS_COMMANDS; n++) {
    if (find(cts_commands[n].name)) cts_log_text(cts_commands[n].name);
    if (find(cts_commands[n].alias)) cts_log_text(cts_commands[n].alias);
  }
  cts_log_end();
}

/* Called for each new context, since entry points may belong to one. */
void cts_identify(int must_log) {
  parse_version(get_string(GL_VERSION));
  settle_features(get_string(GL_EXTENSIONS));
  bind_commands();
  if (!must_log) return;
  const GLint answer = query_units();
  /* The extension promises one unit, and the core two. */
  const GLint least = is_core[FEATURE_multitexture] ? 2 : 1;
  units = !is_tested[FEATURE_multitexture] ? 1 : answer >= least && answer <= 1024 ? answer : 2;
  log_identity(answer);
  cts_drain_errors();
}

int cts_applies(cts_record program) {
  cts_record needs = RECORD(program[PROGRAM_NEEDS]);
  cts_record features = RECORD(needs[NEEDS_FEATURES]), absent = RECORD(needs[NEEDS_ABSENT]);
  cts_record commands = RECORD(needs[NEEDS_COMMANDS]);
  int applies = needs[NEEDS_UNITS] <= (uint32_t)units && (is_es || !needs[NEEDS_ES]) &&
                (uint32_t)version >= needs[NEEDS_FROM] && (uint32_t)version < needs[NEEDS_BELOW];
  for (uint32_t i = 1; i <= LIST_LENGTH(features); i++) applies &= is_tested[features[i]];
  for (uint32_t i = 1; i <= LIST_LENGTH(absent); i++) applies &= !is_offered[absent[i]];
  for (uint32_t i = 1; i <= LIST_LENGTH(commands); i++) applies &= cts_functions[commands[i]] != NULL;
  return applies;
}
