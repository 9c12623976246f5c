/// Gives ids to types and module-scope values, and declares each on first use.
#pragma once

#include "Features.h"
#include "Section.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv::writer {

class Declarations {
public:
  Declarations(ir::Module &M, Features &Needs, DiagnosticSink &Diags)
      : M(M), Needs(Needs), Diags(Diags), ValueIds(M.numValues()) {}

  ir::Module &module() const { return M; }
  Id newId() { return Bound++; }
  Id bound() const { return Bound; }

  Id typeId(const ir::Type *Ty);
  Id functionTypeId(const ir::Function &F);
  /// A value inside a function must have been given its id by `bind`.
  Id idOf(const ir::Value *V);
  bool hasId(const ir::Value *V) { return slot(V) != 0; }
  bool hasId(const ir::Type *Ty) const { return TypeIds.contains(Ty); }
  void bind(const ir::Value *V, Id Given) { slot(V) = Given; }
  Id uintId(uint32_t Number) { return idOf(M.uintConstant(Number)); }
  /// As `idOf`, but a string is an OpConstantStringAMDX.
  Id constantId(const ir::Value *V);
  Id stringId(llvm::StringRef Text);
  Id instructionSetId(llvm::StringRef Name);

  /// Appends an operand: a literal's or string's words, or else an id.
  void appendOperand(WordList &Words, const ir::Value *V);
  /// Appends a number as OpConstant and OpSwitch spell it.
  static void appendNumber(WordList &Words, const ir::Type *Ty, uint64_t Bits);

  void name(Id Target, llvm::StringRef Name);
  void decorate(Id Target, const ir::Decoration &D,
                std::optional<uint32_t> Member = std::nullopt);
  /// Writes the decorations that \p V has or that its flags stand for.
  void decorate(Id Target, const ir::Value &V);

  Section Imports;
  Section Strings;
  Section Names;
  Section Annotations;
  /// Types, constants and variables.
  Section Globals;

private:
  Id &slot(const ir::Value *V);
  Id declareType(const ir::Type *Ty);
  Id declareStruct(const ir::StructType *Struct);
  /// What a decoration names must be declared before its target.
  void declareOperands(llvm::ArrayRef<ir::Decoration> List);
  Id declareNodePayloads(const ir::ArrayType *Array);
  Id declarePointer(const ir::PointerType *Pointer);
  Id uniqueType(ir::Op Opcode, llvm::ArrayRef<uint32_t> Operands,
                uint32_t Stride = 0);
  Id declareConstant(const ir::Constant &C);
  Id declareSpecConstant(const ir::SpecConstant &C);
  Id declareVariable(const ir::GlobalVariable &Variable);
  Id declare(ir::Op Opcode, const ir::Type *Ty,
             llvm::ArrayRef<uint32_t> Operands);

  ir::Module &M;
  Features &Needs;
  DiagnosticSink &Diags;
  Id Bound = 1;
  std::vector<Id> ValueIds;
  llvm::DenseMap<const ir::Type *, Id> TypeIds;
  /// By encoding, since SPIR-V forbids declaring most types twice.
  llvm::DenseMap<llvm::ArrayRef<uint32_t>, Id> UniqueTypes;
  llvm::SmallDenseMap<llvm::StringRef, Id> InstructionSets;
  unsigned OpenStructs = 0;
  /// Declared forward, to be defined once no struct is open.
  llvm::SmallVector<const ir::PointerType *, 0> ForwardPointers;
};

} // namespace hlslspv::writer
