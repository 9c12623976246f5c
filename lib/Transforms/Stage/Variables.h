/// Makes an entry point's Input and Output variables.
#pragma once

#include "Preservation.h"
#include "Signature.h"

namespace hlslspv::stage {

class VariableBuilder {
public:
  /// `Shared` are the variables that the shader's code uses directly, of which
  /// a built-in input serves the parameters too.
  VariableBuilder(ir::Module &M, PassContext &Ctx, ir::EntryPoint &Entry,
                  llvm::ArrayRef<ir::GlobalVariable *> Shared, KeptInputs Kept);

  /// Gives each field its storage, with all decorations. The fields are all
  /// the entry point's inputs, or all its outputs, in the source's order.
  /// HelperInvocation gets none before Vulkan 1.3, where it is an instruction.
  void declare(llvm::ArrayRef<Field *> Fields);

  /// The entry point's one variable for a built-in input, of type `Ty` unless
  /// it exists already.
  ir::GlobalVariable *builtInInput(spv::BuiltIn Which, const ir::Type *Ty);
  ir::GlobalVariable *builtInOutput(spv::BuiltIn Which, const ir::Type *Ty);

  /// A variable of this entry point; a built-in has no name.
  ir::GlobalVariable *create(llvm::StringRef Name, const ir::Type *Ty,
                             spv::StorageClass Class);

private:
  bool staysUnused(spv::StorageClass Class, bool IsBuiltIn) const;
  void checkRepeats(llvm::ArrayRef<Field *> Fields);
  void declareDistances(llvm::ArrayRef<Field *> Fields, spv::BuiltIn Which);
  ir::GlobalVariable *createFor(const Field &F, const ir::Type *Ty);
  void declareOne(Field &F);
  void decorate(const Field &F);
  void addDepthModes(const Field &F);
  void addInterlockAt(spv::ExecutionMode Rate);

  ir::Module &M;
  PassContext &Ctx;
  ir::EntryPoint &Entry;
  KeptInputs Kept;
  llvm::SmallVector<ir::GlobalVariable *, 8> BuiltInInputs;
};

} // namespace hlslspv::stage
