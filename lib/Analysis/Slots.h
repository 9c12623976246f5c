/// Tells the parts of a value apart with one bit each.
///
/// A vector has a slot for each component and a struct has those of its
/// members. All elements of an array share theirs, and any other type has one.
#pragma once

#include "clang/AST/Type.h"

namespace clang {
class Expr;
class FieldDecl;
} // namespace clang

namespace hlslspv::analysis {

using SlotMask = uint64_t;

/// Stands for all slots from the 64th on.
inline constexpr SlotMask LastSlot = SlotMask{1} << 63;

SlotMask getAllSlots(clang::QualType T);

/// The slots that \p Field has in its struct, given \p Own ones of its type.
SlotMask spreadSlots(const clang::FieldDecl &Field, SlotMask Own);

/// The same for one step of an access chain, and for all of its steps.
SlotMask spreadToBase(const clang::Expr &Step, SlotMask Own);
SlotMask spreadToRoot(const clang::Expr &Place, SlotMask Own);

/// The reverse of spreadToBase.
SlotMask selectFromBase(const clang::Expr &Step, SlotMask OfBase);

} // namespace hlslspv::analysis
