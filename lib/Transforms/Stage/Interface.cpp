/// Finds and names an entry point's variables for reflection.

#include "Utils/CallTree.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/StageInterface.h"
#include "llvm/ADT/DenseSet.h"

namespace hlslspv {

using namespace ir;

static std::string scalarName(const Type *Ty) {
  if (Ty->isBool())
    return "bool";
  if (Ty->isFloat() && Ty->width() == 64)
    return "double";
  std::string Name = Ty->isSigned() ? "int" : "uint";
  if (Ty->isFloat())
    Name = "float";
  return Ty->width() == 32 ? Name : Name + std::to_string(Ty->width()) + "_t";
}

std::string hlslTypeName(const Type *Ty) {
  std::string Lengths;
  for (; Ty->isArray(); Ty = Ty->element())
    Lengths += '[' + std::to_string(Ty->count()) + ']';
  if (Ty->isStruct()) {
    std::string Members;
    for (unsigned I = 0; I < Ty->count(); ++I)
      Members += (I != 0 ? "," : "") + hlslTypeName(Ty->element(I));
    return '{' + Members + '}' + Lengths;
  }
  std::string Name = scalarName(Ty->scalar());
  if (Ty->isMatrix())
    Name += std::to_string(Ty->count()) + 'x';
  if (!Ty->isScalar())
    Name += std::to_string((Ty->isMatrix() ? Ty->element() : Ty)->count());
  return Name + Lengths;
}

std::vector<const GlobalVariable *> variablesOf(const Module &M,
                                                const EntryPoint &Entry) {
  llvm::DenseSet<const Value *> Own(Entry.Variables.begin(),
                                    Entry.Variables.end());
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    for (const Value *Operand : I.operands())
      if (isa<GlobalVariable>(Operand))
        Own.insert(Operand);
  });
  std::vector<const GlobalVariable *> Variables;
  for (const GlobalVariable *Variable : M.globals())
    if (Own.contains(Variable))
      Variables.push_back(Variable);
  return Variables;
}

} // namespace hlslspv
