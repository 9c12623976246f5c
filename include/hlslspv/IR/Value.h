/// Values, their uses, and the values that live outside functions.
///
/// Every value belongs to a Module and lives as long as it does. Constants,
/// literals, strings and type operands are interned: equal ones are equal
/// pointers, so they never have a name, a flag or a decoration.
#pragma once

#include "hlslspv/IR/Opcode.h"
#include "hlslspv/IR/Type.h"
#include "llvm/ADT/iterator.h"
#include "llvm/ADT/iterator_range.h"

namespace hlslspv::ir {

class Instruction;
struct ResourceBinding;
struct SourceVariable;
struct StageVariable;

/// One operand of an instruction, linked into its value's list of uses.
class Use {
public:
  Use() = default;
  Use(const Use &) = delete;
  Use &operator=(const Use &) = delete;

  Value *get() const { return Val; }
  Instruction *user() const { return User; }
  /// The position among the user's operands.
  unsigned index() const;
  inline void set(Value *V);

private:
  friend class Instruction;
  friend class ExitInst;
  friend class UseIterator;
  Value *Val = nullptr;
  Instruction *User = nullptr;
  Use *Next = nullptr;
  Use **Prev = nullptr;
};

class UseIterator
    : public llvm::iterator_facade_base<UseIterator, std::forward_iterator_tag,
                                        Use> {
public:
  explicit UseIterator(Use *At = nullptr) : At(At) {}
  bool operator==(const UseIterator &Other) const { return At == Other.At; }
  Use &operator*() const { return *At; }
  using iterator_facade_base::operator++;
  UseIterator &operator++() {
    At = At->Next;
    return *this;
  }

private:
  Use *At;
};

enum class ValueKind : uint8_t {
  Constant,
  Literal,
  String,
  TypeOperand,
  SpecConstant,
  GlobalVariable,
  Function,
  Parameter,
  Phi,
  Instruction,
};

struct ValueFlags {
  bool RelaxedPrecision : 1 = false;
  /// On arithmetic, NoContraction: it is neither fused nor reassociated.
  bool Precise : 1 = false;
  /// The writer decorates the value and the accesses derived from it.
  bool NonUniform : 1 = false;

  bool operator==(const ValueFlags &) const = default;
};

class Value {
public:
  Value(const Value &) = delete;
  Value &operator=(const Value &) = delete;

  ValueKind kind() const { return Kind; }
  /// Void for what is not data: literals, functions, stores, control.
  const Type *type() const { return Ty; }
  void setType(const Type *T) { Ty = T; }
  /// Unique, in order of creation, and below `Module::numValues()`.
  uint32_t id() const { return Id; }

  /// Uses by instructions, in no useful order. To change them while iterating,
  /// use `llvm::make_early_inc_range`.
  llvm::iterator_range<UseIterator> uses() const {
    return {UseIterator(FirstUse), UseIterator()};
  }
  bool hasUses() const { return FirstUse != nullptr; }
  bool hasOneUse() const {
    return FirstUse && ++UseIterator(FirstUse) == UseIterator();
  }
  void replaceAllUsesWith(Value *Other);

  /// Interned, and so the same wherever it is used.
  bool isInterned() const { return Kind <= ValueKind::TypeOperand; }
  /// Visible in every function.
  bool isModuleScope() const { return Kind <= ValueKind::Function; }
  const Decoration *findDecoration(spv::Decoration Which) const {
    return ir::findDecoration(Decorations, Which);
  }

  llvm::StringRef Name;                   ///< Owned by the module.
  llvm::ArrayRef<Decoration> Decorations; ///< See `Module::decorate`.
  /// The variable that an OpVariable is, or that an OpDebugValue sets.
  const SourceVariable *Source = nullptr;
  /// For the running pass, which must assume that it holds garbage at first.
  uintptr_t Scratch = 0;
  ValueFlags Flags;

protected:
  Value(ValueKind Kind, const Type *Ty) : Kind(Kind), Ty(Ty) {}

private:
  friend class Module;
  friend class Use;
  ValueKind Kind;
  uint32_t Id = 0;
  const Type *Ty;
  Use *FirstUse = nullptr;
};

inline void Use::set(Value *V) {
  if (Val) {
    *Prev = Next;
    if (Next)
      Next->Prev = Prev;
  }
  Val = V;
  if (!V)
    return;
  Next = V->FirstUse;
  if (Next)
    Next->Prev = &Next;
  Prev = &V->FirstUse;
  V->FirstUse = this;
}

/// A scalar, a composite of constants, a null, or an undefined value.
///
/// Zero has one form: a scalar for scalars, a composite for vectors and
/// matrices, and Null for all other types. `Module::elementOf` reads any form.
class Constant : public Value {
public:
  enum class Form : uint8_t { Scalar, Composite, Null, Undef };

  Form form() const { return TheForm; }
  bool isScalar() const { return TheForm == Form::Scalar; }
  bool isComposite() const { return TheForm == Form::Composite; }
  bool isNull() const { return TheForm == Form::Null; }
  bool isUndef() const { return TheForm == Form::Undef; }
  /// Whether every bit is 0.
  bool isZero() const;

  /// A scalar's bits, zero-extended.
  uint64_t bits() const { return Bits; }
  bool asBool() const { return Bits != 0; }
  /// An integer, sign-extended whatever its type's signedness.
  int64_t asSigned() const;
  /// A float of any width, exactly.
  double asDouble() const;
  llvm::ArrayRef<Constant *> elements() const { return Elements; }

  static bool classof(const Value *V) {
    return V->kind() == ValueKind::Constant;
  }

private:
  friend class Module;
  Constant(const Type *Ty, Form TheForm, uint64_t Bits,
           llvm::ArrayRef<Constant *> Elements)
      : Value(ValueKind::Constant, Ty), TheForm(TheForm), Bits(Bits),
        Elements(Elements) {}
  Form TheForm;
  uint64_t Bits;
  llvm::ArrayRef<Constant *> Elements;
};

/// The bits of \p V if it is a scalar constant.
inline std::optional<uint64_t> constantBits(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  return C && C->isScalar() ? std::optional(C->bits()) : std::nullopt;
}

inline bool isUndef(const Value *V) {
  const auto *C = dyn_cast<Constant>(V);
  return C && C->isUndef();
}

/// A word written into the instruction itself: an index, enumerant or mask.
class Literal : public Value {
public:
  uint32_t word() const { return Word; }
  static bool classof(const Value *V) {
    return V->kind() == ValueKind::Literal;
  }

private:
  friend class Module;
  Literal(const Type *Void, uint32_t Word)
      : Value(ValueKind::Literal, Void), Word(Word) {}
  uint32_t Word;
};

class String : public Value {
public:
  llvm::StringRef text() const { return Text; }
  static bool classof(const Value *V) { return V->kind() == ValueKind::String; }

private:
  friend class Module;
  String(const Type *Void, llvm::StringRef Text)
      : Value(ValueKind::String, Void), Text(Text) {}
  llvm::StringRef Text;
};

/// A type where SPIR-V takes its id as an operand.
class TypeOperand : public Value {
public:
  const Type *named() const { return Named; }
  static bool classof(const Value *V) {
    return V->kind() == ValueKind::TypeOperand;
  }

private:
  friend class Module;
  TypeOperand(const Type *Void, const Type *Named)
      : Value(ValueKind::TypeOperand, Void), Named(Named) {}
  const Type *Named;
};

/// A value fixed when the pipeline is made. By opcode:
///  - OpSpecConstant: the one operand is the default, a scalar Constant;
///  - OpSpecConstantComposite: the operands are the parts;
///  - any other: OpSpecConstantOp of that opcode.
/// The operands are not in their values' lists of uses.
class SpecConstant : public Value {
public:
  Op op() const { return Opcode; }
  llvm::ArrayRef<Value *> operands() const { return Operands; }
  static bool classof(const Value *V) {
    return V->kind() == ValueKind::SpecConstant;
  }

  Location Loc;

private:
  friend class Module;
  SpecConstant(Op Opcode, const Type *Ty, llvm::ArrayRef<Value *> Operands)
      : Value(ValueKind::SpecConstant, Ty), Opcode(Opcode), Operands(Operands) {
  }
  Op Opcode;
  llvm::ArrayRef<Value *> Operands;
};

/// A variable outside functions; the value is its address. A resource is a
/// UniformConstant variable of a handle type, or of an array or struct of them.
///
/// The writer writes only `Decorations` (BuiltIn, Location, DescriptorSet,
/// Binding...): it is for a pass to derive them from `Binding`.
class GlobalVariable : public Value {
public:
  const PointerType *pointerType() const { return cast<PointerType>(type()); }
  const Type *valueType() const { return type()->element(); }
  spv::StorageClass storageClass() const {
    return pointerType()->storageClass();
  }
  std::optional<spv::BuiltIn> builtIn() const;
  static bool classof(const Value *V) {
    return V->kind() == ValueKind::GlobalVariable;
  }

  Location Loc;
  Value *Initializer = nullptr; ///< A Constant or SpecConstant; not a use.
  ResourceBinding *Binding = nullptr;
  /// Of an input or output that a semantic gave rise to.
  const StageVariable *Stage = nullptr;
  /// Written, and listed by every entry point that may list it, though unused.
  bool Preserved = false;

private:
  friend class Module;
  explicit GlobalVariable(const PointerType *Ty)
      : Value(ValueKind::GlobalVariable, Ty) {}
};

} // namespace hlslspv::ir
