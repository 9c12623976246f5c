#include "hlslspv/Basic/Text.h"

#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace hlslspv {
namespace {

/// Clang's preprocessor reports a file that it cannot open by an error code.
class DecodingErrors final : public std::error_category {
public:
  enum : uint8_t { Malformed = 1, Binary };

  const char *name() const noexcept override { return "decoding"; }
  std::string message(int Code) const override {
    return Code == Binary
               ? "it is binary, or UTF-16 without a byte order mark"
               : "it starts as UTF-16 or UTF-32, but is not valid as such";
  }
};

const DecodingErrors Decoding;

} // namespace

static bool isUTF32(StringRef Bytes) {
  using namespace std::string_view_literals;
  return Bytes.starts_with("\xFF\xFE\0\0"sv) ||
         Bytes.starts_with("\0\0\xFE\xFF"sv);
}

static bool hasWideMark(StringRef Bytes) {
  return isUTF32(Bytes) || hasUTF16ByteOrderMark({Bytes.begin(), Bytes.end()});
}

bool isNarrowText(StringRef Bytes) {
  constexpr size_t Start = 16;
  // Text that is held in memory may end in NUL.
  return !hasWideMark(Bytes) &&
         !Bytes.rtrim('\0').take_front(Start).contains('\0');
}

ErrorOr<std::string> decodeText(StringRef Bytes) {
  if (isNarrowText(Bytes)) {
    Bytes.consume_front("\xEF\xBB\xBF");
    return Bytes.str();
  }
  if (!hasWideMark(Bytes))
    return std::error_code(DecodingErrors::Binary, Decoding);
  // The copy is aligned for wide characters.
  std::vector<char> Units(Bytes.begin(), Bytes.end());
  std::string Text;
  if (isUTF32(Bytes)
          ? Bytes.size() % 4 != 0 || !convertUTF32ToUTF8String(Units, Text)
          : Bytes.size() % 2 != 0 || !convertUTF16ToUTF8String(Units, Text))
    return std::error_code(DecodingErrors::Malformed, Decoding);
  return Text;
}

ErrorOr<std::string> readTextFile(const Twine &Path) {
  auto Bytes = MemoryBuffer::getFileAsStream(Path);
  if (!Bytes)
    return Bytes.getError();
  return decodeText((*Bytes)->getBuffer());
}

std::string toUTF8(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

Expected<json::Value> parseJSON(StringRef Text) {
  constexpr unsigned MaxDepth = 256;
  unsigned Depth = 0;
  bool InString = false;
  for (size_t Index = 0; Index < Text.size(); ++Index) {
    char C = Text[Index];
    if (C == '\\')
      ++Index;
    else if (C == '"')
      InString = !InString;
    else if (!InString && (C == '[' || C == '{') && ++Depth > MaxDepth)
      return createStringError("nested too deeply");
    else if (!InString && (C == ']' || C == '}') && Depth != 0)
      --Depth;
  }
  return json::parse(Text);
}

} // namespace hlslspv
