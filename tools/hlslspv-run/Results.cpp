/// Prints, checks and saves the contents of buffers and images.
#include "Results.h"

#include "Failure.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CRC.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using llvm::StringRef;

namespace hlslspv::run {
namespace {

constexpr unsigned MismatchesShown = 8;

Contents contentsOf(const Resources &Store, const Statement &S) {
  std::optional<Contents> Found = Store.contents(S.Name);
  if (!Found)
    S.fail("the shader uses no readable buffer or image '" + S.Name + "'");
  return *Found;
}

size_t startOffset(const Statement &S, const Contents &C) {
  if (!S.Settings.contains("at"))
    return S.number("offset", 0);
  auto [X, Y, Slice] = S.triple("at", ',', 0);
  if (!C.Shape || X >= C.Shape->Extent.width || Y >= C.Shape->Extent.height)
    S.fail("'at' is not inside an image");
  const VkExtent3D &Extent = C.Shape->Extent;
  return ((size_t{Slice} * Extent.height + Y) * Extent.width + X) *
         C.Shape->Texel.size();
}

bool checkExpectation(const Statement &S, const Contents &C, StringRef Module) {
  std::vector<Value> Values = parseValues(S, C.Type);
  if (Values.empty())
    S.fail("'expect' needs values");
  double Tolerance = S.real("tolerance", 0);
  size_t Offset = startOffset(S, C);
  unsigned Mismatches = 0;
  for (auto [Index, Wanted] : llvm::enumerate(Values)) {
    if (Offset + Wanted.Type.Size > C.Bytes.size())
      S.fail("'" + S.Name + "' has only " + llvm::Twine(C.Bytes.size()) +
             " bytes");
    Value Actual = Value::read(Wanted.Type, &C.Bytes[Offset]);
    if (!Wanted.accepts(Actual, Tolerance) && ++Mismatches <= MismatchesShown)
      reportError(S.Where,
                  llvm::formatv("value {0} (byte {1}) of '{2}' is {3}, "
                                "expected {4}, in {5}",
                                Index, Offset, S.Name, Actual.str(),
                                Wanted.str(), Module));
    Offset += Wanted.Type.Size;
  }
  return Mismatches == 0;
}

uint8_t toByte(const Format &Texel, const uint8_t *Channel) {
  double Level = Value::read(Texel.Stored, Channel).toDouble();
  unsigned Bits = Texel.Stored.Size * 8;
  if (Texel.IsNormalized)
    Level /= Texel.Stored.Class == ScalarType::Signed ? llvm::maxIntN(Bits)
                                                      : llvm::maxUIntN(Bits);
  if (Texel.IsNormalized || Texel.Stored.Class == ScalarType::Float)
    Level *= 255;
  return Level > 0 ? std::lround(std::min(Level, 255.0)) : 0;
}

/// Rows of 8-bit RGBA, each after a byte that says it is not filtered.
std::vector<uint8_t> pngRows(const Contents &C) {
  const Format &Texel = C.Shape->Texel;
  std::vector<uint8_t> Rows;
  const uint8_t *Next = C.Bytes.data();
  for (uint32_t Y = 0; Y < C.Shape->Extent.height; ++Y) {
    Rows.push_back(0);
    for (uint32_t X = 0; X < C.Shape->Extent.width; ++X) {
      uint8_t Pixel[] = {0, 0, 0, 255};
      for (unsigned I = 0; I < Texel.Channels; ++I, Next += Texel.Stored.Size)
        Pixel[I] = toByte(Texel, Next);
      llvm::append_range(Rows, Pixel);
    }
  }
  return Rows;
}

void writeBigEndian(llvm::raw_ostream &OS, uint32_t Number) {
  llvm::support::endian::write(OS, Number, llvm::endianness::big);
}

void writeChunk(llvm::raw_ostream &OS, StringRef Type, StringRef Data) {
  std::string Body = (Type + Data).str();
  writeBigEndian(OS, Data.size());
  OS << Body;
  writeBigEndian(OS, llvm::crc32(llvm::arrayRefFromStringRef(Body)));
}

void writePng(llvm::raw_ostream &OS, const Contents &C) {
  std::string Header;
  llvm::raw_string_ostream HeaderStream(Header);
  writeBigEndian(HeaderStream, C.Shape->Extent.width);
  writeBigEndian(HeaderStream, C.Shape->Extent.height);
  HeaderStream << StringRef("\x08\x06\0\0\0", 5); // 8-bit RGBA, not interlaced.
  llvm::SmallVector<uint8_t> Compressed;
  llvm::compression::zlib::compress(pngRows(C), Compressed);

  OS << "\x89PNG\r\n\x1A\n";
  writeChunk(OS, "IHDR", Header);
  writeChunk(OS, "IDAT", llvm::toStringRef(Compressed));
  writeChunk(OS, "IEND", "");
}

} // namespace

void printResults(const Resources &Store) {
  for (const Statement &S : Store.Desc.all("print")) {
    Contents C = contentsOf(Store, S);
    std::optional<ScalarType> Type =
        S.Words.empty() ? C.Type : parseScalarType(S.Words[0]);
    if (!Type || S.Words.size() > 1)
      S.fail("'print' takes a name and at most a type");
    size_t RowSize =
        C.Shape ? C.Shape->Extent.width * C.Shape->Texel.size() : 0;
    llvm::outs() << S.Name << " =";
    for (size_t At = 0; At + Type->Size <= C.Bytes.size(); At += Type->Size)
      llvm::outs() << (RowSize && At % RowSize == 0 ? "\n  " : " ")
                   << Value::read(*Type, &C.Bytes[At]).str();
    llvm::outs() << '\n';
  }
}

bool checkResults(const Resources &Store, StringRef Module) {
  bool Passed = true;
  for (const Statement &S : Store.Desc.all("expect"))
    Passed &= checkExpectation(S, contentsOf(Store, S), Module);
  return Passed;
}

void savePng(const Resources &Store, StringRef Path) {
  const Statement *Chosen = nullptr;
  for (const Statement &S : Store.Desc.all("texture"))
    Chosen = &S;
  if (auto Targets = Store.Desc.all("target"); !Targets.empty())
    Chosen = &*Targets.begin();
  if (!Chosen)
    failAt(Store.Desc.Path, "there is no target or texture to save");
  Contents C = contentsOf(Store, *Chosen);
  if (!C.Shape)
    Chosen->fail("'" + Chosen->Name + "' also names a buffer");
  if (llvm::Error E = llvm::writeToOutput(Path, [&](llvm::raw_ostream &OS) {
        writePng(OS, C);
        return llvm::Error::success();
      }))
    fail("cannot write " + llvm::toString(std::move(E)));
}

} // namespace hlslspv::run
