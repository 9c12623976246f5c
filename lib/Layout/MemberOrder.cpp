/// Finds the order of a struct's members that takes the fewest bytes.

#include "hlslspv/Layout/Layout.h"
#include "llvm/Support/MathExtras.h"
#include <algorithm>
#include <array>
#include <map>

namespace hlslspv {

using namespace ir;

/// Every rule repeats itself after this many bytes.
static constexpr uint32_t Period = 32;
/// Bounds the exhaustive search. Sixteen members that are all unlike reach it.
static constexpr uint64_t MaxSubsets = uint64_t{1} << 16;

/// Members that leave the same gaps wherever they stand form a group, and keep
/// their declared order within it. So an order is a sequence of groups.
class OrderSearch {
public:
  using Order = std::vector<unsigned>;

  OrderSearch(LayoutCalculator &Layouts, const StructType *Struct);

  /// Takes what leaves the least gap; of those the most demanding, which would
  /// be the hardest to place later.
  Order greedy();
  /// The best order wherever each size is a multiple of its alignment.
  Order byRisingAlignment();
  /// The best order, unless there are too many to try.
  std::optional<Order> exhaustive();

private:
  using Cursor = LayoutCalculator::Cursor;

  TypeLayout layoutOf(unsigned Index) {
    return Layouts.layout(Struct->member(Index));
  }
  uint32_t advance(Cursor &At, unsigned Index) {
    return Layouts.advance(At, Struct->member(Index), AreGlobals);
  }

  LayoutCalculator &Layouts;
  const StructType *Struct;
  bool AreGlobals;
  Order Bases;
  Cursor AfterBases;
  std::vector<Order> Groups;
};

OrderSearch::OrderSearch(LayoutCalculator &Layouts, const StructType *Struct)
    : Layouts(Layouts), Struct(Struct),
      AreGlobals(Layouts.holdsD3DGlobals(Struct)) {
  std::map<std::array<uint32_t, 7>, size_t> GroupOf;
  for (unsigned Index = 0; Index != Struct->count(); ++Index) {
    const StructMember &Member = Struct->member(Index);
    if (Member.IsBase) {
      Bases.push_back(Index);
      advance(AfterBases, Index);
      continue;
    }
    const TypeLayout Own = layoutOf(Index);
    const bool IsVector =
        (Member.Ty->isVector() || Member.Ty->isScalar()) && Own.Stride == 0;
    const auto [Known, IsNew] =
        GroupOf.try_emplace({Own.Size % Period, Own.Size == 0, Own.Alignment,
                             Layouts.reservedAfter(Member),
                             IsVector ? scalarSize(Member.Ty->scalar()) : 0,
                             AreGlobals && DeclaredType(Member).isArray(),
                             AreGlobals && Member.RelaxedPrecision},
                            Groups.size());
    if (IsNew)
      Groups.emplace_back();
    Groups[Known->second].push_back(Index);
  }
}

OrderSearch::Order OrderSearch::greedy() {
  Order Result = Bases;
  Cursor At = AfterBases;
  auto Cost = [&](llvm::ArrayRef<unsigned> Group) {
    Cursor Trial = At;
    const unsigned Next = Group.front();
    const TypeLayout Own = layoutOf(Next);
    return std::tuple(advance(Trial, Next), ~Own.Alignment, ~Own.Size, Next);
  };
  std::vector<llvm::ArrayRef<unsigned>> Left(Groups.begin(), Groups.end());
  while (!Left.empty()) {
    const auto Best = llvm::min_element(
        Left, [&](auto A, auto B) { return Cost(A) < Cost(B); });
    Result.push_back(Best->consume_front());
    advance(At, Result.back());
    if (Best->empty())
      Left.erase(Best);
  }
  return Result;
}

OrderSearch::Order OrderSearch::byRisingAlignment() {
  Order Result = Bases;
  for (const Order &Group : Groups)
    llvm::append_range(Result, Group);
  llvm::stable_sort(llvm::drop_begin(Result, Bases.size()),
                    [&](unsigned A, unsigned B) {
                      return layoutOf(A).Alignment < layoutOf(B).Alignment;
                    });
  return Result;
}

/// An earlier end never gives a later offset, so of all the orders of a subset
/// of the members, only the one that ends first is worth going on from.
///
/// A subset is a number with a digit for each group, which counts the members
/// taken from it. With the groups {a, b} and {c}, the digits are worth 1 and 3:
/// 4 is {a, c}, and is reached from 3 by placing a or from 1 by placing c.
std::optional<OrderSearch::Order> OrderSearch::exhaustive() {
  std::vector<size_t> Worth;
  uint64_t Subsets = 1;
  for (const Order &Group : Groups) {
    Worth.push_back(Subsets);
    Subsets *= Group.size() + 1;
    if (Subsets > MaxSubsets)
      return std::nullopt;
  }

  static constexpr uint32_t Unreached = UINT32_MAX;
  struct State {
    uint32_t End = Unreached;
    unsigned LastMember = 0;
    size_t Previous = 0;
  };
  // Each subset has a state for either precision of the last register.
  auto IndexOf = [](size_t Subset, Cursor At) {
    return (2 * Subset) + (At.IsMinimumPrecision ? 1 : 0);
  };
  std::vector<State> States(2 * Subsets);
  const size_t Start = IndexOf(0, AfterBases);
  States[Start].End = AfterBases.End;
  for (size_t From = Start; From != States.size(); ++From) {
    if (States[From].End == Unreached)
      continue;
    const size_t Subset = From / 2;
    for (auto [Group, Step] : llvm::zip_equal(Groups, Worth)) {
      const size_t Taken = (Subset / Step) % (Group.size() + 1);
      if (Taken == Group.size())
        continue;
      Cursor At{States[From].End, From % 2 != 0};
      advance(At, Group[Taken]);
      State &To = States[IndexOf(Subset + Step, At)];
      if (At.End < To.End)
        To = {At.End, Group[Taken], From};
    }
  }

  size_t Last = States.size() - 2;
  if (States[Last + 1].End < States[Last].End)
    ++Last;
  // Only a struct of 4 GiB, which is an error, can end there.
  if (States[Last].End == Unreached)
    return std::nullopt;
  Order Result = Bases;
  for (; Last != Start; Last = States[Last].Previous)
    Result.push_back(States[Last].LastMember);
  const auto Moved = llvm::drop_begin(Result, Bases.size());
  std::reverse(Moved.begin(), Moved.end());
  return Result;
}

StructLayout LayoutCalculator::tightLayout(const StructType *Struct) {
  StructLayout Best = place(Struct, declaredSequence(Struct));
  if (hasExplicitOffset(Struct))
    return Best;
  uint64_t Least = 0;
  for (uint32_t Size : Best.Sizes)
    Least += Size;
  if (Rule != LayoutRule::D3DConstant)
    Least = llvm::alignTo(Least, Best.Alignment);
  // Returns whether no other order can be better.
  auto Try = [&](std::vector<unsigned> Sequence) {
    if (StructLayout Other = place(Struct, std::move(Sequence));
        Other.Size < Best.Size)
      Best = std::move(Other);
    return Best.Size <= Least;
  };
  if (Best.Size <= Least)
    return Best;
  OrderSearch Search(*this, Struct);
  if (!Try(Search.greedy()) && !Try(Search.byRisingAlignment()))
    if (std::optional<OrderSearch::Order> Found = Search.exhaustive())
      Try(std::move(*Found));
  return Best;
}

} // namespace hlslspv
