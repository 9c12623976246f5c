/// Gives resources their descriptor sets and bindings, in DXC's order.

#include "hlslspv/Basic/Diagnostics/Resources.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Buffers.h"
#include "llvm/ADT/SetVector.h"
#include <map>

namespace hlslspv {

using namespace ir;

namespace {

/// The binding numbers that are taken in one set.
class TakenBindings {
public:
  void take(uint64_t First, uint64_t Count) {
    uint64_t End = First + Count;
    auto Next = Ranges.upper_bound(End);
    while (Next != Ranges.begin() && std::prev(Next)->second >= First) {
      auto Touching = std::prev(Next);
      First = std::min(First, Touching->first);
      End = std::max(End, Touching->second);
      Ranges.erase(Touching);
    }
    Ranges[First] = End;
  }

  /// Takes the first \p Count free numbers in a row, from \p First on.
  uint32_t takeFree(uint64_t First, uint64_t Count) {
    auto Next = Ranges.upper_bound(First);
    if (Next != Ranges.begin())
      First = std::max(First, std::prev(Next)->second);
    for (; Next != Ranges.end() && Next->first < First + Count; ++Next)
      First = Next->second;
    take(First, Count);
    return First;
  }

private:
  /// First to end. No two touch.
  std::map<uint64_t, uint64_t> Ranges;
};

/// A resource or its counter: what takes a binding.
struct Descriptor {
  ResourceBinding *Record;
  bool IsCounter;

  void assign(DescriptorSlot Slot) const {
    (IsCounter ? Record->CounterSet : Record->Set) = Slot.Set;
    (IsCounter ? Record->CounterBinding : Record->Binding) = Slot.Binding;
  }
};

class Assigner {
public:
  explicit Assigner(PassContext &Ctx)
      : Opts(Ctx.Opts.Bindings), Diags(Ctx.Diags) {}

  void assign(llvm::ArrayRef<Descriptor> Descriptors);

private:
  uint32_t setOf(const ResourceBinding &R) const;
  std::optional<DescriptorSlot> mappedSlot(const ResourceBinding &R);
  std::optional<DescriptorSlot> fixedSlot(Descriptor D);
  DescriptorSlot freeSlot(const ResourceBinding &R);
  void assignHeap(llvm::ArrayRef<Descriptor> Descriptors, bool IsSampler,
                  bool IsCounter, std::optional<DescriptorSlot> Slot);

  const BindingOptions &Opts;
  DiagnosticSink &Diags;
  std::map<uint32_t, TakenBindings> Sets;
};

/// The order in which DXC meets instructions: the initializers of statics, the
/// entry points, and then what those call, breadth first.
class UseOrder {
public:
  using Position = std::pair<unsigned, uint32_t>;

  explicit UseOrder(const Module &M) : M(M) {}

  Position of(const Instruction &I) {
    if (Ranks.empty())
      rankFunctions();
    return {Ranks.lookup_or(I.function(), UINT_MAX), I.id()};
  }

private:
  void rankFunctions() {
    llvm::SmallSetVector<Function *, 16> Queue;
    auto AddCallees = [&](const Function &Caller) {
      walk(*Caller.body(), [&](const Instruction &I) {
        if (I.op() == Op::OpFunctionCall)
          Queue.insert(cast<Function>(I.operand(0)));
      });
    };
    if (M.StaticInitializer)
      AddCallees(*M.StaticInitializer);
    for (const EntryPoint *Entry : M.entryPoints())
      Queue.insert(Entry->Fn);
    for (unsigned Rank = 0; Rank != Queue.size(); ++Rank) {
      Ranks[Queue[Rank]] = Rank;
      AddCallees(*Queue[Rank]);
    }
  }

  const Module &M;
  llvm::DenseMap<const Function *, unsigned> Ranks;
};

} // namespace

uint32_t Assigner::setOf(const ResourceBinding &R) const {
  return (R.ExplicitBinding ? R.ExplicitSet : R.Space)
      .value_or(Opts.DefaultSpace);
}

/// What -fvk-bind-register or -fvk-bind-globals says of \p R.
std::optional<DescriptorSlot> Assigner::mappedSlot(const ResourceBinding &R) {
  if (R.IsGlobals) {
    if (!Opts.Globals)
      Diags.report(R.Loc, diag::err_bind_flag_needed, R.Name,
                   "-fvk-bind-globals");
    return Opts.Globals;
  }
  if (!R.Register) {
    Diags.report(R.Loc, diag::err_register_needed, R.Name);
    return std::nullopt;
  }
  uint32_t Space = R.Space.value_or(Opts.DefaultSpace);
  for (const RegisterBinding &Entry : llvm::reverse(Opts.Registers))
    if (R.WrittenClass == Entry.Class && Entry.Register == *R.Register &&
        Entry.Space == Space)
      return Entry.Slot;
  Diags.report(R.Loc, diag::err_register_unmapped, R.Name,
               letterOf(R.WrittenClass), *R.Register, Space);
  return std::nullopt;
}

/// The slot that the source or a flag dictates. Such slots may collide, since
/// a shader often uses only one of the resources.
std::optional<DescriptorSlot> Assigner::fixedSlot(Descriptor D) {
  const ResourceBinding &R = *D.Record;
  uint32_t Set = setOf(R);
  if (D.IsCounter) {
    if (R.ExplicitCounter)
      return DescriptorSlot{*R.ExplicitCounter, Set};
    if (!Opts.Registers.empty())
      Diags.report(R.Loc, diag::err_bind_flag_needed, R.Name,
                   "'vk::counter_binding'");
    return std::nullopt;
  }
  if (!Opts.Registers.empty())
    return mappedSlot(R);
  if (R.ExplicitBinding)
    return DescriptorSlot{*R.ExplicitBinding, Set};
  if (!R.Register)
    return std::nullopt;
  // A combined sampler follows its texture.
  const RegisterClass Class =
      R.IsCombinedSampler && R.WrittenClass == RegisterClass::Sampler
          ? RegisterClass::ShaderResource
          : R.WrittenClass;
  return DescriptorSlot{*R.Register + Opts.shiftFor(Class, Set), Set};
}

DescriptorSlot Assigner::freeSlot(const ResourceBinding &R) {
  bool IsPlaced = R.IsGlobals && Opts.Globals;
  uint32_t Set = IsPlaced ? Opts.Globals->Set : setOf(R);
  uint32_t Shift =
      Opts.AutoShift && !R.IsUnshifted ? Opts.shiftFor(R.Class, Set) : 0;
  return {IsPlaced ? Opts.Globals->Binding + Shift
                   : Sets[Set].takeFree(Shift, R.Count),
          Set};
}

void Assigner::assignHeap(llvm::ArrayRef<Descriptor> Descriptors,
                          bool IsSampler, bool IsCounter,
                          std::optional<DescriptorSlot> Slot) {
  for (Descriptor D : Descriptors) {
    const ResourceBinding &R = *D.Record;
    if (!R.IsHeap || D.IsCounter != IsCounter ||
        (R.Class == RegisterClass::Sampler) != IsSampler)
      continue;
    if (!Slot && !Opts.Registers.empty()) {
      const char *Flag =
          IsSampler ? "-fvk-bind-sampler-heap" : "-fvk-bind-resource-heap";
      Diags.report(R.Loc, diag::err_bind_flag_needed, R.Name,
                   IsCounter ? "-fvk-bind-counter-heap" : Flag);
    }
    if (!Slot)
      Slot = {Sets[0].takeFree(0, 1), 0};
    D.assign(*Slot);
  }
}

void Assigner::assign(llvm::ArrayRef<Descriptor> Descriptors) {
  for (auto Heap : {Opts.ResourceHeap, Opts.SamplerHeap, Opts.CounterHeap})
    if (Heap)
      Sets[Heap->Set].take(Heap->Binding, 1);

  llvm::SmallVector<Descriptor> Unplaced;
  for (Descriptor D : Descriptors) {
    if (D.Record->IsHeap)
      continue;
    if (std::optional<DescriptorSlot> Slot = fixedSlot(D)) {
      D.assign(*Slot);
      Sets[Slot->Set].take(Slot->Binding, D.IsCounter ? 1 : D.Record->Count);
    } else {
      Unplaced.push_back(D);
    }
  }
  for (Descriptor D : Unplaced) {
    uint32_t Set = setOf(*D.Record);
    D.assign(D.IsCounter ? DescriptorSlot{Sets[Set].takeFree(0, 1), Set}
                         : freeSlot(*D.Record));
  }

  if (Opts.DescriptorHeapExtension)
    return;
  assignHeap(Descriptors, false, false, Opts.ResourceHeap);
  assignHeap(Descriptors, true, false, Opts.SamplerHeap);
  assignHeap(Descriptors, false, true, Opts.CounterHeap);
}

static bool mayHaveCounter(const Type *Ty) {
  const auto *Buffer = dyn_cast<BufferType>(Ty->withoutArrays());
  return Buffer &&
         (Buffer->bufferKind() == BufferKind::RWStructured ||
          Buffer->bufferKind() == BufferKind::RasterizerOrderedStructured);
}

/// The first instruction that does more with the buffer behind \p V than reach
/// its data; null if there is none.
static const Instruction *firstCounterUse(const Value *V, UseOrder &Order) {
  const Instruction *First = nullptr;
  for (const Use &U : V->uses()) {
    const Instruction *User = U.user();
    if (User->op() == Op::OpLoad || User->op() == Op::OpAccessChain ||
        User->op() == Op::OpCopyObject)
      User = firstCounterUse(User, Order);
    if (User && User->op() != OpBufferData &&
        (!First || Order.of(*User) < Order.of(*First)))
      First = User;
  }
  return First;
}

/// Resources in source order, each append or consume buffer followed by its
/// counter, and then the other counters in order of use.
static std::vector<Descriptor> collectDescriptors(const Module &M,
                                                  bool OnlyFixedCounters) {
  std::vector<Descriptor> Descriptors;
  for (ResourceBinding *R : M.bindings()) {
    if (R->Class != RegisterClass::None && !R->PartOffset)
      Descriptors.push_back({R, false});
    if (R->AlwaysHasCounter)
      Descriptors.push_back({R, true});
  }
  UseOrder Order(M);
  std::multimap<UseOrder::Position, ResourceBinding *> ByUse;
  for (const GlobalVariable *Global : M.globals())
    if (Global->Binding && mayHaveCounter(Global->valueType()))
      if (const Instruction *Use = firstCounterUse(Global, Order))
        if (!OnlyFixedCounters || Global->Binding->ExplicitCounter ||
            Use->op() == OpBufferCounter)
          ByUse.emplace(Order.of(*Use), Global->Binding);
  for (ResourceBinding *R : llvm::make_second_range(ByUse))
    Descriptors.push_back({R, true});
  return Descriptors;
}

static void placeParts(const Module &M) {
  const ResourceBinding *First = nullptr;
  for (ResourceBinding *R : M.bindings()) {
    if (!R->PartOffset) {
      First = R;
    } else if (First && First->Binding) {
      R->Set = First->Set;
      R->Binding = *First->Binding + *R->PartOffset;
    }
  }
}

static void decorate(Module &M, GlobalVariable *Global, const Options &Opts) {
  const ResourceBinding &R = *Global->Binding;
  if (R.InputAttachment)
    M.decorate(Global, spv::Decoration::InputAttachmentIndex,
               *R.InputAttachment);
  const bool IsBound = R.Set && R.Binding;
  if (IsBound) {
    M.decorate(Global, spv::Decoration::DescriptorSet, *R.Set);
    M.decorate(Global, spv::Decoration::Binding, *R.Binding);
  }
  if (R.IsCoherent && (IsBound || R.IsHeap))
    M.decorate(Global, spv::Decoration::Coherent);
  if (IsBound && Opts.ReflectDecorations && !R.UserType.empty())
    M.decorate(Global, spv::Decoration::UserTypeGOOGLE, R.UserType);
}

void assignBindings(Module &M, PassContext &Ctx) {
  // With -fvk-bind-register, a counter that may never be used is no error.
  Assigner(Ctx).assign(
      collectDescriptors(M, !Ctx.Opts.Bindings.Registers.empty()));
  placeParts(M);
  for (GlobalVariable *Global : M.globals())
    if (Global->Binding)
      decorate(M, Global, Ctx.Opts);
}

} // namespace hlslspv
