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
#include "hlslspv/AST/Types.h"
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

    /// Whether a copy of \p Out is written back over it. No atomic operation is
    /// undone, as that would undo those of other invocations too.
    bool isUndoneBy(const OutputArgument &Out) const {
      return Outer.IsWrite && !Outer.Synchronizes && (!Route || Route < &Out);
    }
  };

  /// A write-back, and whether it writes no more than the call does.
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
  bool canCompare(const OutputArgument &Out);
  void addOwnWrites(const OutputArgument &Out,
                    SmallVectorImpl<Candidate> &Found);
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

static AccessList getLaterWrites(const OutputArgument &Out) {
  AccessList Writes;
  for (const Effect &Later : Out.LaterWrites)
    Writes.append(accessesOf(Later));
  // Their indices are not kept until after the call.
  for (Access &Write : Writes)
    for (AccessStep &Step : Write.Path)
      if (Step.Kind == AccessStep::Computed)
        Step = {};
  return Writes;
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
  // The write-back that undoes one of these is a write of the call.
  for (const OutputArgument &Out : Outputs)
    for (const Access &A : getLaterWrites(Out))
      Uses.push_back({A, &Out});
}

/// Whether this invocation could tell a reference to \p Out from a copy.
bool SharedArguments::CallPlanner::couldTell(const OutputArgument &Out,
                                             bool Surely) {
  for (const Effect &Later : Out.LaterWrites)
    for (const Access &Write : accessesOf(Later))
      if (touches(Out, Write, Surely))
        return true;
  // A bit-field would cut what the callee writes and then reads again.
  bool Cuts = !Surely && Out.Place->getSourceBitField();
  return llvm::any_of(Uses, [&](const Use &Other) {
    if (Other.Route == &Out ? !Cuts || Other.Outer.IsWrite
                            : !touches(Out, Other.Outer, Surely))
      return false;
    if (Other.isUndoneBy(Out))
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
  if (Places.size() != 1 || !mayHaveOneRoot(Whole, Write) ||
      isConverted(*Out.Place, *Out.Param))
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
  // Under a guard, the copy and the write are known to meet.
  Result.IsExact &=
      trim(Result.Part.Path, Write.IsCertain) || !Result.Part.Guards.empty();
  if (!leavesBase(Out.Place->getType(), Result.Part.Path))
    Found.push_back(std::move(Result));
}

/// Whether a change to any scalar of \p Out can be seen in its bits.
bool SharedArguments::CallPlanner::canCompare(const OutputArgument &Out) {
  auto IsUnreadable = [](const Access &A) {
    return A.Var && isMeshOutput(*A.Var);
  };
  return Out.Copy->CopiesIn &&
         llvm::none_of(
             accessesThrough(*Out.Place),
             [&](const Access &A) { return mayBe(A, IsUnreadable); }) &&
         forEachLeafRun(Callee.getASTContext(), Out.Place->getType(),
                        [](QualType Leaf, uint64_t) {
                          Shape S = getShape(Leaf);
                          return S && S.Element != ScalarKind::Double;
                        });
}

/// Adds the write-backs of what the callee writes through the parameter.
void SharedArguments::CallPlanner::addOwnWrites(
    const OutputArgument &Out, SmallVectorImpl<Candidate> &Found) {
  ArrayRef<Access> Footprint = Program.Accesses.of(Callee);
  auto Add = [&](const AccessPath &Path, bool IsExact) {
    bool Compares = !IsExact && canCompare(Out);
    Found.push_back({{Path, {}, Compares}, IsExact || Compares});
  };
  auto IsOwnWrite = [&](const Access &A) {
    return A.Var == Out.Param && A.IsWrite;
  };
  if (isConverted(*Out.Place, *Out.Param))
    return Add({}, llvm::any_of(Footprint, [&](const Access &A) {
                 return IsOwnWrite(A) && A.IsCertain && A.Path.empty();
               }));
  for (const Access &Write : llvm::make_filter_range(Footprint, IsOwnWrite)) {
    bool IsInRange = llvm::any_of(Footprint, [&](const Access &A) {
      return A.IsCertain && A.Var == Write.Var && A.Path == Write.Path;
    });
    AccessPath Path = withArguments(Call, Write).Path;
    bool IsExact = trim(Path, IsInRange) && Write.IsCertain;
    Add(Path, IsExact);
  }
}

SmallVector<SharedArguments::CallPlanner::Candidate>
SharedArguments::CallPlanner::findWriteBacks(const OutputArgument &Out) {
  SmallVector<Candidate> Found;
  addOwnWrites(Out, Found);
  for (const Use &Other : Uses)
    if (Other.isUndoneBy(Out) && touches(Out, Other.Outer))
      addRestore(Out, Other.Outer, Found);
  for (const Access &Write : getLaterWrites(Out))
    if (touches(Out, Write))
      addRestore(Out, Write, Found);
  return Found;
}

void SharedArguments::CallPlanner::narrow(OutputArgument &Out) {
  SmallVector<Candidate> Found = findWriteBacks(Out);
  // So that a part comes after those that cover it.
  llvm::stable_sort(Found, [](const Candidate &A, const Candidate &B) {
    auto Key = [](const Candidate &C) {
      return std::tuple(C.Part.OnlyChanges, C.Part.Guards.size(),
                        C.Part.Path.size(), !C.IsExact);
    };
    return Key(A) < Key(B);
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
      Out.Hazard = OutputArgument::WritesMore;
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
  auto Does = [&](bool Waits) {
    return llvm::any_of(Uses, [&](const Use &U) {
      return U.Outer.Space == Effect::Execution && U.Outer.IsWrite &&
             (U.Outer.Synchronizes || !Waits);
    });
  };
  for (OutputArgument *Out : Shared) {
    if (analysis::hasNoReference(*Out->Place, *Out->Param))
      continue;
    // A barrier is sure to need the reference, which outweighs a doubt.
    if (!couldTell(*Out)) {
      Out->Copy.reset();
    } else if (!Out->DiffersFromReference && Does(/*Waits=*/true)) {
      Out->Copy.reset();
      Out->Hazard = OutputArgument::NotCopied;
    }
  }
  // A copy that is written back would undo writes through a reference.
  for (bool Again = true; std::exchange(Again, false);)
    for (OutputArgument *Out : Shared)
      for (const OutputArgument &Other : Outputs)
        if (!Out->Copy && Other.Copy &&
            llvm::any_of(accessesThrough(*Other.Place),
                         [&](const Access &A) { return touches(*Out, A); })) {
          Out->Copy = analysis::copyWhole(*Out, Callee);
          Out->Hazard = OutputArgument::None;
          Again = true;
        }

  for (OutputArgument *Out : Shared) {
    if (!Out->Copy) {
      Out->Alias.reset();
      continue;
    }
    if (Out->Write && !analysis::isTexel(*Out->Place))
      narrow(*Out);
    if (Out->IsWritten && Does(/*Waits=*/false))
      Out->Hazard = OutputArgument::WritesLate;
  }
}

void SharedArguments::planCopies(const CallExpr &Call,
                                 const FunctionDecl &Callee,
                                 const FunctionDecl *Caller,
                                 MutableArrayRef<OutputArgument> Outputs) {
  CallPlanner(*this, Call, Callee, Caller, Outputs).run();
}

} // namespace hlslspv
