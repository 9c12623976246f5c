/// Prints each buffer as a table of offsets, sizes and padding.

#include "Resources.h"
#include "hlslspv/Reflect/Reflect.h"
#include "llvm/Support/FormatVariadic.h"

namespace hlslspv {

using namespace ir;
using namespace reflect;
using llvm::formatv;

namespace {

class Table {
public:
  Table(llvm::raw_ostream &OS, LayoutRule Rule) : OS(OS), Layouts(Rule) {}

  void print(const Resource &R);

private:
  uint32_t dataBytes(DeclaredType T);
  std::string declaration(const StructMember &Member);
  void row(uint32_t Offset, uint32_t Size, uint32_t Padding, unsigned Depth,
           llvm::StringRef Text);
  void member(const StructMember &Member, uint32_t Offset, uint32_t Room,
              unsigned Depth);
  void members(const StructType *Struct, uint32_t Start, unsigned Depth);

  llvm::raw_ostream &OS;
  LayoutCalculator Layouts;
  llvm::DenseMap<const Type *, uint32_t> StructData;
  llvm::DenseSet<const Type *> Shown;
};

} // namespace

/// The bytes of \p T that are not padding.
uint32_t Table::dataBytes(DeclaredType T) {
  const auto *Struct = dyn_cast<StructType>(T.Ty);
  if (!Struct)
    return T.Ty->isComposite() ? T.Ty->count() * dataBytes(T.element())
                               : scalarSize(T.Ty);
  if (auto Known = StructData.find(Struct); Known != StructData.end())
    return Known->second;
  uint32_t Bytes = 0;
  for (const StructMember &Member : Struct->members())
    Bytes += dataBytes(Member);
  return StructData[Struct] = Bytes;
}

std::string Table::declaration(const StructMember &Member) {
  std::string Text;
  for (const BitField &Field : Member.BitFields)
    Text += formatv("{0}{1} {2} : {3}", Text.empty() ? "" : ", ",
                    Field.TypeName, Field.Name, unsigned{Field.Width});
  if (!Text.empty())
    return Text;
  if (Member.Matrix)
    Text = Member.Matrix.RowMajor ? "row_major " : "column_major ";
  Text += Member.TypeName;
  if (Member.IsBase)
    Text += " (base)";
  else if (!Member.Name.empty())
    Text += " " + Member.Name.str();
  for (uint32_t Length : dimensions(Member))
    Text += formatv("[{0}]", Length);
  if (uint32_t Stride = Layouts.layout(Member).Stride)
    Text += formatv(", stride {0}", Stride);
  return Text;
}

void Table::row(uint32_t Offset, uint32_t Size, uint32_t Padding,
                unsigned Depth, llvm::StringRef Text) {
  OS << formatv("{0,8} {1,7} {2,8}  ", Offset, Size,
                Padding ? std::to_string(Padding) : "");
  OS.indent(2 * Depth) << Text << '\n';
}

/// \p Room is the bytes up to whatever comes next.
void Table::member(const StructMember &Member, uint32_t Offset, uint32_t Room,
                   unsigned Depth) {
  uint32_t Data = dataBytes(Member);
  row(Offset, Layouts.layout(Member).Size, Room - std::min(Room, Data), Depth,
      declaration(Member));
  const auto *Struct = dyn_cast<StructType>(Member.Ty->withoutArrays());
  if (Struct && Shown.insert(Struct).second)
    members(Struct, Offset, Depth + 1);
}

void Table::members(const StructType *Struct, uint32_t Start, unsigned Depth) {
  const StructLayout &Own = Layouts.structLayout(Struct);
  for (auto [Position, Index] : llvm::enumerate(Own.Order)) {
    uint32_t Next = Position + 1 == Own.Order.size()
                        ? Own.Size
                        : Own.Offsets[Own.Order[Position + 1]];
    member(Struct->member(Index), Start + Own.Offsets[Index],
           Next - Own.Offsets[Index], Depth);
  }
}

void Table::print(const Resource &R) {
  const StructMember *Elements = R.elements();
  DeclaredType Content = Elements ? DeclaredType(*Elements).element()
                                  : DeclaredType(R.Buffer->content());
  uint32_t Size = Elements ? Layouts.layout(*Elements).Stride
                           : Layouts.layout(Content).Size;
  OS << R.Record->TypeName << ' ' << R.Record->Name;
  if (R.Record->Binding)
    OS << formatv(" (set {0}, binding {1})", R.Record->Set.value_or(0),
                  R.Record->Binding.value_or(0));
  OS << formatv(": {0} bytes{1}, {2} of them padding\n", Size,
                Elements ? " an element" : "", Size - dataBytes(Content));
  OS << "  Offset    Size  Padding  Member\n";
  if (const auto *Struct = dyn_cast<StructType>(Content.Ty)) {
    members(Struct, 0, 0);
  } else if (Elements) {
    StructMember Element = *Elements;
    Element.Ty = Content.Ty;
    member(Element, 0, Size, 0);
  }
}

std::string layoutTables(const Module &M) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  for (const Resource &R : collectResources(M)) {
    if (!R.hasMembers())
      continue;
    if (!Text.empty())
      OS << '\n';
    Table(OS, R.Buffer->layout()).print(R);
  }
  return Text;
}

} // namespace hlslspv
