#include "Pattern.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using llvm::StringRef;

namespace hlslspv::sema {
namespace {

TypePattern parsePattern(StringRef Text) {
  TypePattern P;
  Text = Text.trim();
  P.IsOptional = Text.consume_front("?");
  auto [First, Rest] = Text.split(' ');
  P.Mode = llvm::StringSwitch<Passing>(First)
               .Case("out", Passing::Out)
               .Case("inout", Passing::InOut)
               .Case("ref", Passing::Reference)
               .Case("input", Passing::Input)
               .Default(Passing::In);
  std::tie(P.Type, P.Name) = (P.Mode == Passing::In ? Text : Rest).split(' ');
  return P;
}

/// What GetDimensions gives for an image's size.
void addSizes(const ObjectRow &Image,
              llvm::SmallVectorImpl<TypePattern> &Parameters) {
  constexpr llvm::StringLiteral Axes[] = {"width", "height", "depth"};
  unsigned Count =
      Image.Dim == ObjectDim::Cube ? 2 : Image.spatialCoordinates();
  for (StringRef Axis : llvm::ArrayRef(Axes, Count))
    Parameters.push_back({"uint", Axis, Passing::Out});
  if (Image.isArrayed())
    Parameters.push_back({"uint", "elements", Passing::Out});
}

bool objectLacks(const ObjectInfo &Object, const TypePattern &P) {
  if (P.Type == "intO")
    return Object->Dim == ObjectDim::Cube;
  return P.Name == "sampler" && Object.is(ObjectKind::SampledTexture);
}

} // namespace

SignaturePatterns parseSignature(StringRef Text, const ObjectInfo &Object,
                                 size_t Arguments) {
  auto [Result, List] = Text.drop_back().split('(');
  SignaturePatterns Parsed{parsePattern(Result)};
  if (List.empty())
    return Parsed;
  auto &Parameters = Parsed.Parameters;
  for (StringRef Item : llvm::split(List, ',')) {
    TypePattern P = parsePattern(Item);
    if (P.Type == "size")
      addSizes(*Object.Row, Parameters);
    else if (P.Type == "...")
      Parameters.resize(std::max(Parameters.size(), Arguments), P);
    else if (!objectLacks(Object, P))
      Parameters.push_back(P);
  }
  return Parsed;
}

unsigned componentsFor(char Letter, const ObjectRow &Image) {
  if (Letter == 'C' || Letter == 'L')
    return Image.coordinates() + (Letter == 'L' ? 1 : 0);
  return Image.spatialCoordinates();
}

} // namespace hlslspv::sema
