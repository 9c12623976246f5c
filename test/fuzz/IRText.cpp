/// Reads the input as IR text. What verifies must also print and read back.
#include "Fuzzer.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/Text.h"
#include "hlslspv/IR/Verifier.h"

#include "llvm/Support/raw_ostream.h"

bool hlslspv::fuzz(llvm::StringRef Input) {
  auto Module = ir::parseModule(Input);
  if (!Module)
    return !llvm::errorToBool(Module.takeError());
  if (!ir::verify(**Module, llvm::nulls()))
    return true;
  std::string Printed;
  llvm::raw_string_ostream OS(Printed);
  ir::print(**Module, OS);
  if (auto Again = ir::parseModule(Printed); !Again)
    llvm::reportFatalInternalError(Again.takeError());
  return true;
}
