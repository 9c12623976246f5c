/// Fits the signature of a method to its object.
#include "hlslspv/AST/BuiltinSignature.h"
#include "SignatureParser.h"
#include "hlslspv/AST/Objects.h"
#include <cassert>

namespace hlslspv {
namespace {

consteval TypePattern sizeParameter(std::string_view Name) {
  return {.Base = TypeBase::Scalar,
          .Kind = ScalarKind::UInt,
          .NativeKind = ScalarKind::UInt,
          .Mode = Passing::Out,
          .NameIndex = notation::nameIndex(Name)};
}

constexpr TypePattern Axes[] = {sizeParameter("width"), sizeParameter("height"),
                                sizeParameter("depth")};
constexpr TypePattern Layers = sizeParameter("elements");

bool lacks(const ObjectRow &Object, const TypePattern &P) {
  if (P.Extent == TypeExtent::Offset)
    return Object.Dim == ObjectDim::Cube;
  return P.Use == OperandRole::Sampler &&
         Object.Kind == ObjectKind::SampledTexture;
}

/// Calls \p Visit with each parameter that \p P stands for on \p Object.
void expand(const TypePattern &P, const ObjectRow *Object, auto Visit) {
  if (P.Base != TypeBase::Sizes) {
    if (!Object || !lacks(*Object, P))
      Visit(P);
    return;
  }
  assert(Object && Object->Dim != ObjectDim::None &&
         "only an image has a size");
  const unsigned Count =
      Object->Dim == ObjectDim::Cube ? 2 : Object->spatialCoordinates();
  for (const TypePattern &Axis : llvm::ArrayRef(Axes, Count))
    Visit(Axis);
  if (Object->isArrayed())
    Visit(Layers);
}

unsigned columnsOf(const TypePattern &P, const ObjectRow *Object) {
  assert((Object || P.Extent == TypeExtent::Fixed) && "no object to measure");
  switch (P.Extent) {
  case TypeExtent::Fixed:
    return P.Columns;
  case TypeExtent::Coordinates:
    return Object->coordinates();
  case TypeExtent::WithLevel:
    return Object->coordinates() + 1;
  case TypeExtent::Spatial:
  case TypeExtent::Offset:
    return Object->spatialCoordinates();
  case TypeExtent::Common:
  case TypeExtent::CommonVector:
    break;
  }
  llvm_unreachable("the arguments decide the shape");
}

} // namespace

Shape TypePattern::shape(ScalarKind Element, const ObjectRow *Object) const {
  assert(!hasCommonShape() && "the arguments decide this shape");
  if (Rows != 0)
    return Shape::matrix(Element, Rows, Columns);
  const unsigned Size = columnsOf(*this, Object);
  return Size == 1 ? Shape::scalar(Element) : Shape::vector(Element, Size);
}

llvm::StringRef TypePattern::name() const {
  return notation::ParameterNames[NameIndex].Name.text();
}

llvm::StringRef spelling(TypeBase Base) {
  for (const notation::TypeWord &Row : notation::TypeWords)
    if (Row.Base == Base)
      return Row.Name.text();
  llvm_unreachable("a scalar is spelled by its kind");
}

llvm::SmallVector<TypePattern, BuiltinSignature::MaxParameters>
BuiltinSignature::parameters(const ObjectRow *Object, size_t Arguments) const {
  llvm::SmallVector<TypePattern, MaxParameters> List;
  for (const TypePattern &P : written())
    if (P.Base == TypeBase::Variadic)
      List.resize(std::max(List.size(), Arguments), P);
    else
      expand(P, Object, [&](const TypePattern &One) { List.push_back(One); });
  return List;
}

std::optional<unsigned> BuiltinSignature::find(OperandRole Wanted,
                                               const ObjectRow *Object) const {
  assert(Wanted != OperandRole::None && "several parameters have no role");
  std::optional<unsigned> Found;
  unsigned Position = 0;
  for (const TypePattern &P : written())
    expand(P, Object, [&](const TypePattern &One) {
      if (One.Use == Wanted)
        Found = Position;
      ++Position;
    });
  return Found;
}

} // namespace hlslspv
