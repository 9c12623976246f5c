/// Decodes vector and matrix swizzles.
#include "hlslspv/AST/Swizzle.h"

#include "clang/AST/Expr.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace hlslspv {

bool Swizzle::hasDuplicates() const {
  return llvm::any_of(
      Indices, [&](unsigned Index) { return llvm::count(Indices, Index) > 1; });
}

static Swizzle::ErrorKind parseVector(StringRef Accessor, Shape Base,
                                      Swizzle &Result) {
  constexpr llvm::StringLiteral Letters = "xyzwrgba";
  size_t Set = Letters.find(Accessor.front()) / 4;
  Swizzle::ErrorKind Error = Swizzle::Valid;
  for (char Letter : Accessor) {
    size_t Position = Letters.find(Letter);
    if (Position == StringRef::npos)
      return Swizzle::Malformed;
    if (Position / 4 != Set)
      Error = Swizzle::MixedSets;
    else if (Position % 4 >= Base.Columns)
      Error = Swizzle::OutOfRange;
    Result.Indices.push_back(Position % 4);
  }
  return Error;
}

static Swizzle::ErrorKind parseMatrix(StringRef Accessor, Shape Base,
                                      Swizzle &Result) {
  bool FromZero = Accessor.starts_with("_m");
  while (!Accessor.empty()) {
    if (!Accessor.consume_front("_"))
      return Swizzle::Malformed;
    if (Accessor.consume_front("m") != FromZero)
      return Swizzle::MixedSets;
    if (Accessor.size() < 2 || !llvm::isDigit(Accessor[0]) ||
        !llvm::isDigit(Accessor[1]))
      return Swizzle::Malformed;
    unsigned Row = Accessor[0] - (FromZero ? '0' : '1');
    unsigned Column = Accessor[1] - (FromZero ? '0' : '1');
    if (Row >= Base.Rows || Column >= Base.Columns)
      return Swizzle::OutOfRange;
    Result.Indices.push_back((Row * Base.Columns) + Column);
    Accessor = Accessor.drop_front(2);
  }
  return Swizzle::Valid;
}

Swizzle parseSwizzle(StringRef Accessor, Shape Base) {
  assert(!Accessor.empty() && "an accessor is an identifier");
  Swizzle Result;
  Result.Error = Base.isMatrix() ? parseMatrix(Accessor, Base, Result)
                                 : parseVector(Accessor, Base, Result);
  if (Result.Error == Swizzle::Valid && Result.Indices.size() > 4)
    Result.Error = Swizzle::TooLong;
  return Result;
}

Swizzle getSwizzle(const clang::ExtVectorElementExpr &E) {
  return parseSwizzle(E.getAccessor().getName(),
                      getShape(E.getBase()->getType()));
}

} // namespace hlslspv
