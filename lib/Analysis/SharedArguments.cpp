/// Plans the copies of arguments that other invocations may see.
///
///   groupshared uint Slots[4];
///   void put(inout uint s[4], uint at) { s[at] = 1; Out[0] = Slots[0]; }
///
/// Without its second statement, `put(Slots, t)` passes a reference. With it,
/// the callee could tell, so there is a copy; only `Slots[t]` is written back.
#include "Copies.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv {

void SharedArguments::noteCall(const CallExpr &Call, const FunctionDecl &Callee,
                               const FunctionDecl *Caller) {
  Calls[&Callee].push_back({&Call, Caller});
}

static bool haveOneRoot(const Access &A, const Access &B) {
  return A.Space == B.Space && A.Var == B.Var && A.Object == B.Object;
}

/// Whether two paths may start at the same place. A resource in a variable may
/// be any global of its type.
static bool mayHaveOneRoot(const Access &A, const Access &B) {
  if (A.Space != Effect::Memory || B.Space != Effect::Memory)
    return haveOneRoot(A, B);
  return A.Var && B.Var ? A.Var == B.Var : A.Object == B.Object;
}

ArrayRef<Access> SharedArguments::origins(const Access &A,
                                          const FunctionDecl *Function) {
  if (A.Space != Effect::Indirect && !isOutputParameter(A.Var))
    return {};
  auto [Entry, IsNew] = Origins.try_emplace({Function, A.Var});
  if (!IsNew)
    return Entry->second;
  ensureSufficientStack();
  std::vector<Access> Roots;
  auto Add = [&](const Access &Root) {
    if (llvm::none_of(Roots,
                      [&](const Access &B) { return haveOneRoot(Root, B); }))
      Roots.push_back({Root.Space, Root.Var, Root.Object});
  };
  for (auto [Call, Caller] : Calls.lookup(Function))
    for (const Access &Outer : accessesThrough(*getRoute(*Call, A))) {
      if (Outer.Space != Effect::Indirect || Outer.Var)
        Add(Outer);
      llvm::for_each(origins(Outer, Caller), Add);
    }
  return Entry->second = std::move(Roots);
}

/// An any-hit shader may end in a callee, and its payload must be up to date.
static bool isAnyHitPayload(const VarDecl &Var) {
  const Attribute *Stage =
      isOutputParameter(&Var)
          ? getAttribute(cast<Decl>(Var.getDeclContext()), AttrKind::Shader)
          : nullptr;
  return Stage && Stage->string() == "anyhit";
}

static bool isSharedRoot(const Access &A) {
  return A.Space == Effect::Memory ||
         (A.Var && (hasAttribute(A.Var, AttrKind::GroupShared) ||
                    hasAttribute(A.Var, AttrKind::VkExtStorageClass) ||
                    isMeshOutput(*A.Var) || isAnyHitPayload(*A.Var)));
}

static bool startsWith(ArrayRef<AccessStep> Path, ArrayRef<AccessStep> Prefix) {
  return Path.take_front(Prefix.size()) == Prefix;
}

class SharedArguments::CallPlanner {
public:
  CallPlanner(SharedArguments &Program, const CallExpr &Call,
              const FunctionDecl &Callee, const FunctionDecl *Caller,
              MutableArrayRef<OutputArgument> Outputs)
      : Program(Program), Call(Call), Callee(Callee), Caller(Caller),
        Outputs(Outputs) {}

  void run();

private:
  /// An access of the callee, as the caller sees it.
  struct Use {
    Access Outer;
    /// The argument that it goes through; null if that is not among Outputs.
    const OutputArgument *Route;
  };

  /// A write-back, and whether the call is sure to make that write itself.
  struct Candidate {
    WriteBack Part;
    bool IsExact;
  };

  bool mayBe(const Access &A, llvm::function_ref<bool(const Access &)> Test) {
    return Test(A) || llvm::any_of(Program.origins(A, Caller), Test);
  }
  /// With \p Surely, only an overlap that every call has counts.
  bool overlap(const Access &A, const Access &B, bool Surely = false);
  bool touches(const OutputArgument &Out, const Access &A,
               bool Surely = false) {
    return llvm::any_of(accessesThrough(*Out.Place), [&](const Access &Part) {
      return overlap(Part, A, Surely);
    });
  }
  void collectUses();
  bool couldTell(const OutputArgument &Out, bool Surely = false);
  void addRestore(const OutputArgument &Out, const Access &Write,
                  SmallVectorImpl<Candidate> &Found);
  SmallVector<Candidate> findWriteBacks(const OutputArgument &Out);
  void narrow(OutputArgument &Out);

  SharedArguments &Program;
  const CallExpr &Call;
  const FunctionDecl &Callee;
  const FunctionDecl *Caller;
  MutableArrayRef<OutputArgument> Outputs;
  std::vector<Use> Uses;
};

bool SharedArguments::CallPlanner::overlap(const Access &A, const Access &B,
                                           bool Surely) {
  if (Surely)
    return haveOneRoot(A, B) && (A.Var || A.Space == Effect::Indirect) &&
           llvm::all_of(llvm::zip(A.Path, B.Path), [](auto Pair) {
             auto [X, Y] = Pair;
             return X.Kind != AccessStep::Unknown && X == Y;
           });
  if (mayHaveOneRoot(A, B))
    return !areDisjoint(A.Path, B.Path);
  // What an `out` parameter may overlap is settled where it is passed.
  auto AnyRoot = [&](const Access &Of, auto Test) {
    return Of.Space == Effect::Indirect ? mayBe(Of, Test) : Test(Of);
  };
  return AnyRoot(A, [&](const Access &X) {
    return AnyRoot(B, [&](const Access &Y) { return mayHaveOneRoot(X, Y); });
  });
}

void SharedArguments::CallPlanner::collectUses() {
  for (const Access &Inner : Program.Accesses.of(Callee)) {
    Access Outer = withArguments(Call, Inner);
    const Expr *Place = getRoute(Call, Inner);
    const OutputArgument *Out = llvm::find_if(
        Outputs, [&](const OutputArgument &O) { return O.Place == Place; });
    if (Out == Outputs.end())
      Out = nullptr;
    else if (isConverted(*Place, *Out->Param))
      continue;
    for (const Access &A :
         Place ? accessesThrough(*Place, Outer) : AccessList{Outer})
      Uses.push_back({A, Out});
  }
  for (const OutputArgument &Out : Outputs)
    if (isConverted(*Out.Place, *Out.Param))
      for (const Access &A : accessesThrough(*Out.Place, {.IsWrite = true}))
        Uses.push_back({A, &Out});
}

/// Whether this invocation could tell a reference to \p Out from a copy.
bool SharedArguments::CallPlanner::couldTell(const OutputArgument &Out,
                                             bool Surely) {
  for (const Effect &Later : Out.LaterWrites)
    for (const Access &Write : accessesOf(Later))
      if (touches(Out, Write, Surely))
        return true;
  return llvm::any_of(Uses, [&](const Use &Other) {
    if (Other.Route == &Out || !touches(Out, Other.Outer, Surely))
      return false;
    // A copy would be written back over this, unless it comes later itself.
    if (Other.Outer.IsWrite && (!Other.Route || Other.Route < &Out))
      return true;
    return llvm::any_of(Uses, [&](const Use &Own) {
      return Own.Route == &Out && overlap(Own.Outer, Other.Outer, Surely) &&
             (Other.Outer.IsWrite ||
              (Own.Outer.IsWrite && Own.Outer.First <= Other.Outer.Last));
    });
  });
}

/// Ends \p Path where the caller cannot name it. An index that the callee may
/// not use could be out of range. Returns whether it is still exact.
static bool trim(AccessPath &Path, bool IsCertain) {
  auto *End = llvm::find_if(Path, [&](const AccessStep &Step) {
    return Step.Kind == AccessStep::Unknown ||
           (Step.Kind == AccessStep::Computed && !IsCertain);
  });
  IsCertain &= End == Path.end();
  Path.erase(End, Path.end());
  return IsCertain;
}

/// Whether \p Path leaves the base \p T for a field of a derived struct.
static bool leavesBase(QualType T, ArrayRef<AccessStep> Path) {
  if (Path.empty() || Path.front().Kind != AccessStep::Field)
    return false;
  const CXXRecordDecl *Base = T->getAsCXXRecordDecl();
  const auto *Owner = cast<CXXRecordDecl>(Path.front().Member->getParent());
  return !declaresSameEntity(Base, Owner) && !Base->isDerivedFrom(Owner);
}

/// Adds the write-back by which the copy of \p Out undoes \p Write, which took
/// another way.
void SharedArguments::CallPlanner::addRestore(
    const OutputArgument &Out, const Access &Write,
    SmallVectorImpl<Candidate> &Found) {
  AccessList Places = accessesThrough(*Out.Place);
  const Access &Whole = Places.front();
  if (Places.size() != 1 || !mayHaveOneRoot(Whole, Write))
    return Found.push_back({{}, /*IsExact=*/false});
  Candidate Result{{},
                   haveOneRoot(Whole, Write) &&
                       (Whole.Var || Whole.Space != Effect::Memory)};
  for (auto [Own, Other] : llvm::zip(Whole.Path, Write.Path))
    if (Own.Kind == AccessStep::Unknown || Other.Kind == AccessStep::Unknown)
      Result.IsExact = false;
    else if (Own != Other)
      Result.Part.Guards.emplace_back(Own, Other);
  if (Write.Path.size() > Whole.Path.size())
    Result.Part.Path.assign(Write.Path.begin() + Whole.Path.size(),
                            Write.Path.end());
  Result.IsExact &= trim(Result.Part.Path, Write.IsCertain);
  if (!leavesBase(Out.Place->getType(), Result.Part.Path))
    Found.push_back(std::move(Result));
}

SmallVector<SharedArguments::CallPlanner::Candidate>
SharedArguments::CallPlanner::findWriteBacks(const OutputArgument &Out) {
  SmallVector<Candidate> Found;
  ArrayRef<Access> Footprint = Program.Accesses.of(Callee);
  for (const Access &Write : Footprint) {
    if (Write.Var != Out.Param || !Write.IsWrite)
      continue;
    // No other invocation writes what this one is sure to read.
    bool IsCertain = llvm::any_of(Footprint, [&](const Access &A) {
      return A.IsCertain && A.Var == Write.Var && A.Path == Write.Path;
    });
    AccessPath Path = withArguments(Call, Write).Path;
    bool IsExact = trim(Path, IsCertain);
    Found.push_back({{Path}, IsExact});
  }
  for (const Use &Other : Uses)
    if (Other.Outer.IsWrite && (!Other.Route || Other.Route < &Out) &&
        touches(Out, Other.Outer))
      addRestore(Out, Other.Outer, Found);
  for (const Effect &Later : Out.LaterWrites)
    for (Access Write : accessesOf(Later)) {
      // The indices of this write are not kept until after the call.
      for (AccessStep &Step : Write.Path)
        if (Step.Kind == AccessStep::Computed)
          Step = {};
      if (touches(Out, Write))
        addRestore(Out, Write, Found);
    }
  return Found;
}

void SharedArguments::CallPlanner::narrow(OutputArgument &Out) {
  SmallVector<Candidate> Found = findWriteBacks(Out);
  // So that a part comes after those that cover it.
  llvm::stable_sort(Found, [](const Candidate &A, const Candidate &B) {
    return std::tuple(A.Part.Guards.size(), A.Part.Path.size(), !A.IsExact) <
           std::tuple(B.Part.Guards.size(), B.Part.Path.size(), !B.IsExact);
  });
  ArgumentCopy &Copy = *Out.Copy;
  Copy.WriteBacks.clear();
  for (const Candidate &Next : Found) {
    if (llvm::any_of(Copy.WriteBacks, [&](const WriteBack &Made) {
          return Made.Guards.empty() && startsWith(Next.Part.Path, Made.Path);
        }))
      continue;
    Copy.WriteBacks.push_back(Next.Part);
    if (!Next.IsExact)
      Copy.Hazard = ArgumentCopy::WritesMore;
  }
}

void SharedArguments::CallPlanner::run() {
  SmallVector<OutputArgument *, 2> Shared;
  for (OutputArgument &Out : Outputs)
    if (Out.Copy &&
        llvm::any_of(accessesThrough(*Out.Place),
                     [&](const Access &A) { return mayBe(A, isSharedRoot); }))
      Shared.push_back(&Out);
  auto MayDiffer = [](const OutputArgument &Out) {
    return (Out.Alias || !Out.LaterWrites.empty()) &&
           !analysis::hasNoReference(*Out.Place, *Out.Param);
  };
  if (Shared.empty() && llvm::none_of(Outputs, MayDiffer))
    return;

  collectUses();
  for (OutputArgument &Out : Outputs)
    Out.DiffersFromReference =
        MayDiffer(Out) && couldTell(Out, /*Surely=*/true);
  for (OutputArgument *Out : Shared)
    if (!analysis::hasNoReference(*Out->Place, *Out->Param) && !couldTell(*Out))
      Out->Copy.reset();
  // A copy that is written back would undo writes through a reference.
  for (bool Again = true; std::exchange(Again, false);)
    for (OutputArgument *Out : Shared)
      for (const OutputArgument &Other : Outputs)
        if (!Out->Copy && Other.Copy &&
            llvm::any_of(accessesThrough(*Other.Place),
                         [&](const Access &A) { return touches(*Out, A); })) {
          Out->Copy = analysis::copyWhole(*Out, Callee);
          Again = true;
        }

  bool Synchronizes = llvm::any_of(Uses, [](const Use &U) {
    return U.Outer.Space == Effect::Execution && U.Outer.IsWrite;
  });
  for (OutputArgument *Out : Shared) {
    if (!Out->Copy) {
      Out->Alias.reset();
      continue;
    }
    if (!analysis::hasNoReference(*Out->Place, *Out->Param))
      narrow(*Out);
    if (Synchronizes && Out->IsWritten)
      Out->Copy->Hazard = ArgumentCopy::WritesLate;
  }
}

void SharedArguments::planCopies(const CallExpr &Call,
                                 const FunctionDecl &Callee,
                                 const FunctionDecl *Caller,
                                 MutableArrayRef<OutputArgument> Outputs) {
  CallPlanner(*this, Call, Callee, Caller, Outputs).run();
}

} // namespace hlslspv
