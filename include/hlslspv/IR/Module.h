/// The module, which makes and owns all of the IR.
#pragma once

#include "hlslspv/IR/Function.h"
#include "llvm/Support/Allocator.h"
#include <memory>
#include <string>
#include <type_traits>

namespace hlslspv::ir {

/// Methods that take a string or an array copy it. Strings and arrays assigned
/// to the IR's public fields must outlive the module, or come from `save`.
class Module {
public:
  Module();
  ~Module();
  Module(const Module &) = delete;
  Module &operator=(const Module &) = delete;

  //===--- Memory ---===//

  /// Makes an object that is destroyed with the module.
  template <typename T, typename... Args> T *make(Args &&...Arguments) {
    T *Object = new (Arena.Allocate<T>()) T(std::forward<Args>(Arguments)...);
    if constexpr (!std::is_trivially_destructible_v<T>)
      Destructors.emplace_back(Object,
                               [](void *P) { static_cast<T *>(P)->~T(); });
    return Object;
  }
  llvm::StringRef save(llvm::StringRef Text) { return Text.copy(Arena); }
  template <typename T> llvm::ArrayRef<T> saveArray(llvm::ArrayRef<T> Items) {
    static_assert(std::is_trivially_destructible_v<T>);
    return Items.empty() ? llvm::ArrayRef<T>() : Items.copy(Arena);
  }
  /// One more than the highest `Value::id`.
  uint32_t numValues() const { return NumValues; }

  //===--- Types ---===//

  const Type *voidType() const { return Void; }
  const Type *boolType() const { return Bool; }
  const Type *intType(unsigned Width = 32, bool Signed = true);
  const Type *uintType(unsigned Width = 32) { return intType(Width, false); }
  const Type *floatType(unsigned Width = 32);
  /// A count of 1 gives \p Element itself.
  const Type *vectorType(const Type *Element, unsigned Count);
  /// SPIR-V's matrix of \p Count float vectors.
  const Type *matrixType(const Type *Vector, unsigned Count);
  /// What stands for an HLSL matrix: a scalar, vector, matrix or array.
  const Type *hlslMatrixType(const Type *Scalar, unsigned Rows,
                             unsigned Columns);
  /// The scalar, vector or HLSL matrix \p Shape, made of \p Scalar instead.
  const Type *withScalar(const Type *Shape, const Type *Scalar);
  const ArrayType *arrayType(const Type *Element, unsigned Count,
                             unsigned Stride = 0);
  const ArrayType *runtimeArrayType(const Type *Element, unsigned Stride = 0);
  /// A new OpTypeNodePayloadArrayAMDX, distinct from every other.
  ArrayType *createNodePayloadArray(const Type *Element);
  /// A new struct, distinct from every other.
  StructType *createStruct(llvm::StringRef Name,
                           llvm::ArrayRef<StructMember> Members = {});
  /// An interned struct of unnamed members, as OpIAddCarry and its like return.
  const StructType *tupleType(llvm::ArrayRef<const Type *> Members);
  const PointerType *pointerType(const Type *Pointee, spv::StorageClass Class,
                                 LayoutRule Rule = LayoutRule::None,
                                 unsigned Alignment = 0);
  const ImageType *imageType(const ImageInfo &Info);
  const Type *samplerType();
  const Type *sampledImageType(const Type *Image);
  const Type *accelerationStructureType();
  const Type *rayQueryType();
  const BufferType *bufferType(BufferKind Kind, LayoutRule Rule,
                               const StructType *Content);
  const OpaqueType *opaqueType(Op Opcode, llvm::ArrayRef<Value *> Operands,
                               unsigned Size = 0, unsigned Alignment = 0);

  //===--- Interned values ---===//

  /// A bool, integer or float from its bits, which are cut to the type's width.
  Constant *scalarConstant(const Type *Ty, uint64_t Bits);
  Constant *boolConstant(bool V) { return scalarConstant(Bool, V); }
  Constant *intConstant(int32_t V) {
    return scalarConstant(intType(), uint32_t(V));
  }
  Constant *uintConstant(uint32_t V) { return scalarConstant(uintType(), V); }
  Constant *floatConstant(float V) { return floatConstant(floatType(), V); }
  /// \p V in every component of a scalar, vector, matrix or array; converted to
  /// its scalar type, whichever that is.
  Constant *intConstant(const Type *Ty, int64_t V);
  /// Likewise, for a type made of floats; rounds to nearest even.
  Constant *floatConstant(const Type *Ty, double V);
  /// \p Scalar in every component of a scalar, vector, matrix or array.
  Constant *splatConstant(const Type *Ty, Constant *Scalar);
  Constant *compositeConstant(const Type *Ty,
                              llvm::ArrayRef<Constant *> Elements);
  /// Zero, of any type.
  Constant *nullConstant(const Type *Ty);
  Constant *undef(const Type *Ty);
  /// Part \p Index of a constant of composite type, whatever its form.
  Constant *elementOf(const Constant *C, unsigned Index);
  Literal *literal(uint32_t Word);
  template <typename Enum>
    requires std::is_enum_v<Enum>
  Literal *literal(Enum Enumerant) {
    return literal(static_cast<uint32_t>(Enumerant));
  }
  String *string(llvm::StringRef Text);
  TypeOperand *typeOperand(const Type *Ty);

  //===--- Decorations ---===//

  Decoration decoration(spv::Decoration Kind,
                        llvm::ArrayRef<uint32_t> Literals = {});
  /// Adds a decoration, unless the list has the same with the same operands.
  void addDecoration(llvm::ArrayRef<Decoration> &List, const Decoration &D);
  void decorate(Value *V, spv::Decoration Kind,
                llvm::ArrayRef<uint32_t> Literals = {}) {
    addDecoration(V->Decorations, decoration(Kind, Literals));
  }
  void decorate(Value *V, spv::Decoration Kind, llvm::StringRef Text) {
    addDecoration(V->Decorations, {Kind, saveArray<Value *>({string(Text)})});
  }
  void removeDecoration(Value *V, spv::Decoration Kind);

  //===--- Module-scope values ---===//

  GlobalVariable *createGlobal(llvm::StringRef Name, const Type *ValueType,
                               spv::StorageClass Class,
                               LayoutRule Rule = LayoutRule::None);
  /// A specialization constant with a SpecId. It is written even if unused only
  /// when an execution mode or a decoration needs it.
  SpecConstant *createSpecConstant(llvm::StringRef Name, uint32_t SpecId,
                                   Constant *Default);
  SpecConstant *createSpecConstantOp(Op Opcode, const Type *Ty,
                                     llvm::ArrayRef<Value *> Operands);
  /// A function with an empty top block.
  Function *createFunction(llvm::StringRef Name, const Type *ReturnType);
  EntryPoint *createEntryPoint(llvm::StringRef Name, spv::ExecutionModel Model,
                               Function *Fn);

  /// A binding record, which outlives any variable that points to it.
  ResourceBinding &createBinding();

  // In order of creation. Creating one invalidates the list.
  llvm::ArrayRef<GlobalVariable *> globals() const { return Globals; }
  llvm::ArrayRef<SpecConstant *> specConstants() const { return SpecConstants; }
  llvm::ArrayRef<Function *> functions() const { return Functions; }
  llvm::ArrayRef<EntryPoint *> entryPoints() const { return EntryPoints; }
  llvm::ArrayRef<ResourceBinding *> bindings() const { return Bindings; }

  /// Also takes the variables off the entry points' lists.
  void eraseGlobals(llvm::function_ref<bool(GlobalVariable *)> ShouldErase);
  /// Also erases the functions' instructions.
  void eraseFunctions(llvm::function_ref<bool(Function *)> ShouldErase);

  //===--- Instructions, made in no block; ModuleBuilder is handier ---===//

  /// Anything but a control instruction or an exit.
  Instruction *createInstruction(Op Opcode, const Type *Ty,
                                 llvm::ArrayRef<Value *> Operands);
  IfInst *createIf(Value *Condition);
  LoopInst *createLoop();
  SwitchInst *createSwitch(Value *Selector);
  ExitInst *createExit(Op Opcode, ControlInst *Target,
                       llvm::ArrayRef<Value *> Operands);

  //===--- The module as a whole ---===//

  /// Asks for what the writer cannot derive from the module's contents.
  void requireCapability(spv::Capability Capability);
  void requireExtension(llvm::StringRef Name);
  llvm::ArrayRef<spv::Capability> capabilities() const { return Capabilities; }
  llvm::ArrayRef<llvm::StringRef> extensions() const { return Extensions; }

  /// The runner of the passes advances it.
  Phase CurrentPhase = Phase::Lowered;

  /// Initializes the static variables; each entry point's wrapper calls it
  /// first. May be null, and becomes so when the function is erased. Not a use.
  Function *StaticInitializer = nullptr;

private:
  friend class Block;
  friend class ControlInst;
  friend class Function;
  friend class Instruction;
  friend class SwitchInst;
  struct Interner;

  template <typename T, typename... Args> T *makeValue(Args &&...Arguments) {
    T *V = make<T>(std::forward<Args>(Arguments)...);
    static_cast<Value *>(V)->Id = NumValues++;
    return V;
  }
  template <typename T, typename... Args>
  const T *internType(llvm::ArrayRef<uint64_t> Key, Args &&...Arguments);
  Constant *internConstant(const Type *Ty, Constant::Form Form, uint64_t Bits,
                           llvm::ArrayRef<Constant *> Elements);

  llvm::BumpPtrAllocator Arena;
  std::vector<std::pair<void *, void (*)(void *)>> Destructors;
  std::unique_ptr<Interner> Interned;
  uint32_t NumValues = 0;
  const Type *Void;
  const Type *Bool;
  std::vector<GlobalVariable *> Globals;
  std::vector<SpecConstant *> SpecConstants;
  std::vector<Function *> Functions;
  std::vector<EntryPoint *> EntryPoints;
  std::vector<ResourceBinding *> Bindings;
  std::vector<spv::Capability> Capabilities;
  std::vector<llvm::StringRef> Extensions;
};

/// Visits every instruction of every function, as `walk` of a block does.
void walk(Module &M, llvm::function_ref<void(Instruction &)> Visit);

} // namespace hlslspv::ir
