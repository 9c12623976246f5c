/// What lowering an expression returns.
#pragma once

#include "hlslspv/IR/Value.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

namespace hlslspv::lower {

/// A value, or a place that can be loaded and perhaps stored. It is immutable:
/// each `with` method returns a copy. LoadStore.h has the operations.
class EvalInfo {
public:
  enum class Kind : uint8_t {
    RValue,
    /// What a pointer points to.
    Pointer,
    /// An element of a storage image, which has no address.
    Texel,
  };
  enum class Constness : uint8_t { None, Constant, SpecConstant };

  /// The bits of a word that a bit-field takes.
  struct Bits {
    const ir::Type *FieldType = nullptr;
    uint8_t Offset = 0;
    uint8_t Width = 0;
  };

  /// The result of an expression of type void.
  EvalInfo() = default;

  static EvalInfo rvalue(ir::Value *V) { return {Kind::RValue, V}; }
  static EvalInfo pointer(ir::Value *P) {
    assert(P && "a place needs an address");
    return {Kind::Pointer, P};
  }
  /// \p TexelType is the lowered element type of the HLSL object.
  static EvalInfo texel(ir::Value *Image, ir::Value *Coordinate,
                        const ir::Type *TexelType) {
    EvalInfo Info(Kind::Texel, Image);
    Info.Coordinate = Coordinate;
    Info.TexelType = TexelType;
    return Info;
  }

  Kind kind() const { return TheKind; }
  bool isLValue() const { return TheKind != Kind::RValue; }
  bool isTexel() const { return TheKind == Kind::Texel; }
  /// Whether `value()` is the address of exactly this object.
  bool isAddressable() const { return TheKind == Kind::Pointer && !isPart(); }

  /// The r-value (null for void), the pointer, or the texel's image.
  ir::Value *value() const { return Val; }
  ir::Value *coordinate() const {
    assert(isTexel() && "only a texel has a coordinate");
    return Coordinate;
  }
  const ir::Type *texelType() const { return TexelType; }

  /// Where a pointer points.
  spv::StorageClass storageClass() const {
    assert(TheKind == Kind::Pointer && "only a pointer has a storage class");
    return ir::cast<ir::PointerType>(Val->type())->storageClass();
  }

  Constness constness() const {
    if (isLValue() || !Val)
      return Constness::None;
    if (ir::isa<ir::SpecConstant>(Val))
      return Constness::SpecConstant;
    return ir::isa<ir::Constant>(Val) ? Constness::Constant : Constness::None;
  }
  bool isConstant() const { return constness() == Constness::Constant; }

  bool isRelaxedPrecision() const { return Relaxed; }
  EvalInfo withRelaxedPrecision(bool IsRelaxed) const {
    EvalInfo Info = *this;
    Info.Relaxed = IsRelaxed;
    return Info;
  }

  /// Whether the pointer came from a caller, and so may alias a buffer or other
  /// shared memory whatever its storage class says.
  bool mayBeShared() const { return MayBeShared; }
  EvalInfo asMaybeShared() const {
    EvalInfo Info = *this;
    Info.MayBeShared = true;
    return Info;
  }
  /// Another pointer into the same memory.
  EvalInfo withPointer(ir::Value *P) const {
    EvalInfo Info = pointer(P);
    Info.MayBeShared = MayBeShared;
    return Info;
  }

  /// For the result of an assignment, the value that it left; otherwise null.
  /// Reading that back could see another invocation's store.
  ir::Value *assignedValue() const { return Assigned; }
  EvalInfo withAssignedValue(ir::Value *V) const {
    EvalInfo Info = *this;
    Info.Assigned = V;
    return Info;
  }

  /// Whether this is only some components or bits of the pointee or texel.
  bool isPart() const { return NumComponents || Index || Field.FieldType; }

  /// The chosen scalars, counted row by row; empty if there is no swizzle.
  llvm::ArrayRef<uint32_t> components() const {
    return {Components.data(), NumComponents};
  }
  EvalInfo withComponents(llvm::ArrayRef<uint32_t> Chosen) const {
    assert(Chosen.size() <= Components.size() && "the checker limits swizzles");
    EvalInfo Info = withAssignedValue(nullptr);
    llvm::copy(Chosen, Info.Components.begin());
    Info.NumComponents = Chosen.size();
    return Info;
  }

  /// The component of a texel that is chosen at run time, or null.
  ir::Value *dynamicComponent() const { return Index; }
  EvalInfo withDynamicComponent(ir::Value *Component) const {
    assert(isTexel() && "an access chain selects in anything else");
    EvalInfo Info = withAssignedValue(nullptr);
    Info.NumComponents = 0;
    Info.Index = Component;
    return Info;
  }

  const Bits *bitField() const { return Field.FieldType ? &Field : nullptr; }
  EvalInfo withBitField(Bits Chosen) const {
    EvalInfo Info = *this;
    Info.Field = Chosen;
    return Info;
  }

  /// The same components or bits of this as \p Other has chosen.
  EvalInfo withPartOf(const EvalInfo &Other) const {
    return withComponents(Other.components()).withBitField(Other.Field);
  }

private:
  EvalInfo(Kind TheKind, ir::Value *Val) : Val(Val), TheKind(TheKind) {}

  ir::Value *Val = nullptr;
  ir::Value *Coordinate = nullptr;
  const ir::Type *TexelType = nullptr;
  ir::Value *Index = nullptr;
  ir::Value *Assigned = nullptr;
  Bits Field;
  std::array<uint32_t, 4> Components{};
  uint8_t NumComponents = 0;
  Kind TheKind = Kind::RValue;
  bool Relaxed = false;
  bool MayBeShared = false;
};

} // namespace hlslspv::lower
