/// Compares what variables hold with what a debugger would show of them.

#include "ShownValues.h"

namespace hlslspv::writer {

using namespace ir;

/// Replaces a part, with all the parts in it.
static void set(std::map<PartPath, Id> &Values, const PartPath &Part,
                Id Value) {
  auto Next = std::next(Values.insert_or_assign(Part, Value).first);
  while (Next != Values.end() &&
         llvm::ArrayRef(Next->first).take_front(Part.size()) ==
             llvm::ArrayRef(Part))
    Next = Values.erase(Next);
}

void ShownValues::noteChange(const SourceVariable &Variable) {
  if (Revisions[&Variable]++ == 0)
    Declared[Variable.InScope].push_back(&Variable);
}

void ShownValues::startFunction() {
  Held.clear();
  Addresses.clear();
  Open.clear();
  Settled = {};
  for (unsigned &Revision : llvm::make_second_range(Revisions))
    ++Revision;
}

void ShownValues::declare(const SourceVariable &Variable, const DebugLoc *Call,
                          Id Address) {
  Addresses[{&Variable, Call}] = Address;
  Held[{&Variable, Call}] = {{{}, Address}};
  noteChange(Variable);
}

void ShownValues::enterBlock(const Block &B) {
  if (!Open.empty() && Open.back().Block == &B)
    return;
  llvm::SmallVector<const Block *, 16> Nest = {&B};
  while (Nest.back()->owner())
    Nest.push_back(Nest.back()->parent());
  std::ranges::reverse(Nest);

  while (Open.size() > Nest.size() ||
         (!Open.empty() && Open.back().Block != Nest[Open.size() - 1])) {
    for (auto &[Assigned, Values] : Open.back().Before) {
      Held[Assigned] = std::move(Values);
      noteChange(*Assigned.first);
      Settled = {};
    }
    Open.pop_back();
  }
  for (const Block *Inner : llvm::drop_begin(Nest, Open.size()))
    Open.emplace_back().Block = Inner;
}

void ShownValues::assign(const DebugLoc &Where, const Binding &Assigned) {
  const Instance Key{Assigned.Variable, Where.InlinedAt};
  Parts &Values = Held[Key];
  Open.back().Before.try_emplace(Key, Values);
  set(Values, Assigned.Part, Assigned.Value);
  set(Files[{Assigned.Variable, Where.InScope}].Values, Assigned.Part,
      Assigned.Value);
  noteChange(*Assigned.Variable);
}

ShownValues::Parts ShownValues::shownIn(const Scope *S,
                                        const SourceVariable &Variable) const {
  Parts Shown =
      S == Variable.InScope ? Parts{{{}, 0}} : shownIn(S->Parent, Variable);
  if (const auto Own = Files.find({&Variable, S}); Own != Files.end())
    for (const auto &[Part, Value] : Own->second.Values)
      set(Shown, Part, Value);
  return Shown;
}

void ShownValues::restateVariable(
    const DebugLoc &Where, const SourceVariable &Variable,
    llvm::function_ref<void(const Binding &)> Write) {
  Filed &Here = Files[{&Variable, Where.InScope}];
  if (Here.Checked == std::pair(Revisions[&Variable], Where.InlinedAt))
    return;
  Parts Wanted = Held.lookup({&Variable, Where.InlinedAt});
  Wanted.try_emplace({}, 0);
  Parts Shown = shownIn(Where.InScope, Variable);

  // A part that should not show goes when the one that holds it is restated.
  llvm::SmallVector<PartPath, 2> Holders;
  for (PartPath Part : llvm::make_first_range(Shown)) {
    if (Wanted.contains(Part))
      continue;
    while (!Wanted.contains(Part))
      Part.pop_back();
    Holders.push_back(Part);
  }
  for (const PartPath &Holder : Holders)
    Shown.erase(Holder);

  for (const auto &[Part, Value] : Wanted) {
    if (const auto Found = Shown.find(Part);
        Found != Shown.end() && Found->second == Value)
      continue;
    set(Shown, Part, Value);
    set(Here.Values, Part, Value);
    noteChange(Variable);
    Write({&Variable, Part, Value, isInMemory(Variable, Where.InlinedAt)});
  }
  Here.Checked = {Revisions[&Variable], Where.InlinedAt};
}

void ShownValues::restate(const DebugLoc &Where, const SourceVariable *Skipped,
                          llvm::function_ref<void(const Binding &)> Write) {
  const std::pair Here(Where.InScope, Where.InlinedAt);
  if (std::exchange(Settled, Here) == Here)
    return;
  for (const Scope *S = Where.InScope; S; S = S->Parent)
    for (const SourceVariable *Variable : Declared.lookup(S))
      if (Variable != Skipped)
        restateVariable(Where, *Variable, Write);
}

} // namespace hlslspv::writer
