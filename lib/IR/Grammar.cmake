# Generates the tables of Grammar.cpp from SPIRV-Headers.

find_path(HLSLSPV_GRAMMAR_DIR spirv.core.grammar.json REQUIRED
  HINTS "${SPIRV-Headers_DIR}/../../../include" PATH_SUFFIXES spirv/unified1)

set(grammar_tables "${PROJECT_BINARY_DIR}/include/hlslspv/IR/GrammarTables.inc")
add_custom_command(OUTPUT "${grammar_tables}"
  COMMAND Python3::Interpreter "${PROJECT_SOURCE_DIR}/utils/building/generate_grammar.py"
          "${HLSLSPV_GRAMMAR_DIR}" "${grammar_tables}"
  DEPENDS "${PROJECT_SOURCE_DIR}/utils/building/generate_grammar.py"
          "${HLSLSPV_GRAMMAR_DIR}/spirv.core.grammar.json"
  VERBATIM)
target_sources(hlslspvIR PRIVATE "${grammar_tables}")
