/// Reads the signatures of Builtins.def.
#pragma once

#include "hlslspv/AST/Objects.h"
#include "llvm/ADT/SmallVector.h"

namespace hlslspv::sema {

enum class Passing : uint8_t { In, Out, InOut, Reference, Input };

/// A parameter or the result, as the signature spells it.
struct TypePattern {
  llvm::StringRef Type;
  llvm::StringRef Name;
  Passing Mode = Passing::In;
  bool IsOptional = false;

  bool hasCommonKind() const {
    return Type.size() <= 2 && llvm::StringRef("TVS").contains(Type.front());
  }
  bool hasCommonShape() const {
    return Type == "T" || Type == "V" || Type.back() == '#';
  }
  bool isReference() const {
    return Mode == Passing::Reference || Mode == Passing::Input;
  }
};

struct SignaturePatterns {
  TypePattern Result;
  llvm::SmallVector<TypePattern, 8> Parameters;
};

/// The signature as `Object` has it. `...` is repeated until there are
/// `Arguments` parameters.
SignaturePatterns parseSignature(llvm::StringRef Text, const ObjectInfo &Object,
                                 size_t Arguments);

/// The components that a type's last letter C, D, L or O stands for.
unsigned componentsFor(char Letter, const ObjectRow &Image);

} // namespace hlslspv::sema
