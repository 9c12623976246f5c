/// LLVM's JSON writer, without the lambdas of its inline methods. GCC and Clang
/// lay out their captures differently, and without inlining the linker may join
/// our half of such a method to the half in LLVM's archives.
#pragma once

#include "llvm/Support/JSON.h"

namespace hlslspv {

class JSONWriter : public llvm::json::OStream {
public:
  using OStream::OStream;

  void attribute(llvm::StringRef Key, const llvm::json::Value &Contents) {
    attributeBegin(Key);
    value(Contents);
    attributeEnd();
  }
  void attributeArray(llvm::StringRef Key, Block Contents) {
    attributeBegin(Key);
    array(Contents);
    attributeEnd();
  }
  void attributeObject(llvm::StringRef Key, Block Contents) {
    attributeBegin(Key);
    object(Contents);
    attributeEnd();
  }
};

} // namespace hlslspv
