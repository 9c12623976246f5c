/// The table of command-line flags, the help and the version.
#include "Flags.h"

#include "hlslspv/Frontend/Invocation.h"

#include "llvm/Option/Option.h"

using namespace llvm::opt;

namespace hlslspv {

#define OPTTABLE_STR_TABLE_CODE
#include "hlslspv/Frontend/Flags.inc"
#undef OPTTABLE_STR_TABLE_CODE

#define OPTTABLE_PREFIXES_TABLE_CODE
#include "hlslspv/Frontend/Flags.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE

#define OPTTABLE_PREFIXES_UNION_CODE
#include "hlslspv/Frontend/Flags.inc"
#undef OPTTABLE_PREFIXES_UNION_CODE

static constexpr OptTable::Info Rows[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "hlslspv/Frontend/Flags.inc"
#undef OPTION
};

FlagTable::FlagTable()
    : PrecomputedOptTable(OptionStrTable, OptionPrefixesTable, Rows,
                          OptionPrefixesUnion) {}

void printHelp(llvm::raw_ostream &OS, bool ShowHidden) {
  FlagTable().printHelp(OS, "hlslspv -T <profile> [flags] <file>",
                        "Compiles HLSL to SPIR-V, with DXC's flags",
                        ShowHidden);
}

llvm::StringRef compilerVersion() { return HLSLSPV_VERSION; }

} // namespace hlslspv
