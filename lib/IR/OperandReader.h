/// Reads the parts that the text form's lines are made of: types, values,
/// attributes and records.
#pragma once

#include "TextCursor.h"
#include "TextForm.h"
#include "hlslspv/Basic/RegisterClass.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/StageAttributes.h"
#include "llvm/ADT/StringMap.h"

namespace hlslspv::ir::text {

/// After a failure each method returns some harmless stand-in.
class OperandReader {
public:
  OperandReader(Module &M, Cursor &In) : M(M), In(In) {}

  /// By their spelling, sigil included.
  llvm::StringMap<StructType *> Structs;
  llvm::StringMap<Value *> Globals, Locals;

  template <typename Enum> Enum enumerant(grammar::Family Among) {
    return Enum(enumerantValue(Among));
  }
  const Type *type();
  Value *value();
  /// A value that must be a \p T; null if it is not.
  template <typename T> T *valueOf(const char *What) {
    auto *Found = dyn_cast<T>(value());
    if (!Found)
      In.failBack(llvm::Twine("expected ") + What);
    return Found;
  }
  /// The values separated by commas that follow on this line, if any.
  llvm::SmallVector<Value *, 8> values();

  /// Reads brackets, if there are any. \p OwnWord reads an attribute that is no
  /// decoration, and returns whether there was one.
  void attributes(llvm::ArrayRef<Decoration> &Decorations,
                  llvm::function_ref<bool()> OwnWord = {});
  void attributes(Value &V, llvm::function_ref<bool()> OwnWord = {});

  template <typename Record> void record(Record &R) {
    In.expect("{");
    In.list("}", [&] {
      llvm::StringRef Wanted = In.take();
      bool IsKnown = false;
      visitFields(R, [&]<typename T>(llvm::StringRef Name, T &Field) {
        if (Name != Wanted)
          return;
        IsKnown = true;
        if constexpr (std::is_same_v<T, bool>) {
          Field = true;
        } else {
          In.expect("=");
          field(Field);
        }
      });
      if (!IsKnown)
        In.failBack("unknown field '" + Wanted + "'");
    });
  }

private:
  uint32_t enumerantValue(grammar::Family Among);
  const Type *numericType(llvm::StringRef Spelling);
  const Type *genericType(llvm::StringRef Name);
  const Type *nodePayloads();
  Constant *scalar(const Type *Ty);
  Constant *constantParts(const Type *Ty);
  Decoration decoration();

  void field(llvm::StringRef &Text) { Text = M.save(In.string()); }
  void field(RegisterClass &Class) {
    const std::string Letter = In.string();
    Class = parseRegisterClass(Letter.c_str()[0]);
    if (Letter != letterOf(Class))
      In.failBack("expected a register class");
  }
  void field(Function *&F) { F = valueOf<Function>("a function"); }
  void field(const Type *&Ty) { Ty = type(); }
  void field(std::optional<uint32_t> &Number) { Number = In.number(); }
  void field(const StageAttributes *&Stage) {
    auto *Made = M.make<StageAttributes>();
    record(*Made);
    Stage = Made;
  }
  template <typename T> void field(llvm::ArrayRef<T> &Items) {
    std::vector<T> Read;
    In.expect("(");
    In.list(")", [&] { field(Read.emplace_back()); });
    Items = M.saveArray<T>(Read);
  }
  template <typename T> void field(T &Item) {
    if constexpr (std::is_class_v<T>)
      record(Item);
    else
      Item = T(In.number());
  }

  Module &M;
  Cursor &In;
  /// These types are nominal, so the same spelling must give the same one.
  llvm::StringMap<const Type *> NodePayloads;
  llvm::StringMap<const SourceVariable *> Variables;
};

} // namespace hlslspv::ir::text
