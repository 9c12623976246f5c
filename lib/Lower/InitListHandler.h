/// Builds values from braces, constructors and flat casts.
#pragma once

#include "Context.h"
#include "hlslspv/AST/Types.h"
#include <deque>

namespace clang {
class InitListExpr;
} // namespace clang

namespace hlslspv::lower {

/// Braces have no structure in HLSL: the initializers form one queue, from
/// which the target type takes what it needs. A value is taken whole where its
/// type fits, and split only where it does not. Resources are leaves.
class InitListHandler {
public:
  explicit InitListHandler(FunctionContext &Ctx) : Ctx(Ctx) {}

  void add(ir::Value *V, clang::QualType T);

  /// A \p T made from the queue, which must hold enough.
  ir::Value *build(clang::QualType T);
  /// A \p T with the queue's one scalar converted for every leaf.
  ir::Value *splat(clang::QualType T);

private:
  struct Item {
    ir::Value *Value;
    clang::QualType Type;
  };

  /// Replaces the front item by its elements, rows, bases and fields.
  void splitFront();
  /// Splits until the front is a \p T or has no arrays or structs to split.
  bool frontIs(clang::QualType T);
  const Item &front() const;
  Item pop();

  ir::Value *take(clang::QualType T);
  ir::Value *takeVector(ScalarKind Element, unsigned Size);
  ir::Value *takeNumeric(Shape S);
  ir::Value *buildStruct(clang::QualType T,
                         llvm::function_ref<ir::Value *(clang::QualType)> Next);

  FunctionContext &Ctx;
  std::deque<Item> Queue;
};

/// The checker has removed inner braces, and matched the counts.
EvalInfo lowerInitList(FunctionContext &Ctx, const clang::InitListExpr &List);

} // namespace hlslspv::lower
