/// The table of command-line flags, generated from Flags.td.
#pragma once

#include "llvm/Option/OptTable.h"

namespace hlslspv {

enum FlagId : unsigned {
  OPT_INVALID = 0,
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "hlslspv/Frontend/Flags.inc"
#undef OPTION
};

class FlagTable final : public llvm::opt::PrecomputedOptTable {
public:
  FlagTable();
};

} // namespace hlslspv
