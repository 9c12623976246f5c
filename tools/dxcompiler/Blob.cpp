#include "Blob.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/ConvertUTF.h"

using llvm::StringRef;
using namespace std::string_view_literals;

namespace hlslspv::dxc {
namespace {

/// The size of a character, if there is an interface for such text; else 0.
size_t characterSize(CodePage Encoding) {
  return Encoding == CodePage::UTF8 ? 1
         : Encoding == Wide         ? sizeof(wchar_t)
                                    : 0;
}

bool isTerminated(StringRef Bytes, CodePage Encoding) {
  const size_t Size = characterSize(Encoding);
  return Size != 0 && Bytes.take_back(Size).count('\0') == Size;
}

class Blob final : public Object<ITextBlob> {
public:
  Blob(StringRef Bytes, CodePage Encoding, llvm::unique_function<void()> Done)
      : Bytes(Bytes), Encoding(Encoding), Done(std::move(Done)) {}
  ~Blob() override {
    if (Done)
      Done();
  }

  const void *data() override { return Bytes.data(); }
  size_t size() override { return Bytes.size(); }
  Status getEncoding(bool *IsKnown, CodePage *Out) override {
    if (!IsKnown || !Out)
      return Status::NullPointer;
    *IsKnown = Encoding != CodePage::Unknown;
    *Out = Encoding;
    return Status::Ok;
  }
  const void *characters() override { return Bytes.empty() ? L"" : data(); }
  size_t length() override {
    return Bytes.empty() ? 0 : Bytes.size() / characterSize(Encoding) - 1;
  }

private:
  void *find(const Guid &Wanted) override {
    const bool IsText = Bytes.empty() ? characterSize(Encoding) != 0
                                      : isTerminated(Bytes, Encoding);
    if (IsText && Wanted == (Encoding == Wide ? WideId : UTF8Id))
      return static_cast<ITextBlob *>(this);
    return pick<IBlob, IEncodedBlob>(Wanted);
  }

  StringRef Bytes;
  CodePage Encoding;
  llvm::unique_function<void()> Done;
};

CodePage encodingByMark(StringRef Bytes) {
  if (Bytes.starts_with("\xFF\xFE\0\0"sv) ||
      Bytes.starts_with("\0\0\xFE\xFF"sv))
    return CodePage::UTF32;
  if (Bytes.starts_with("\xFF\xFE") || Bytes.starts_with("\xFE\xFF"))
    return CodePage::UTF16;
  return CodePage::UTF8;
}

} // namespace

ITextBlob *borrowBlob(StringRef Bytes, CodePage Encoding,
                      llvm::unique_function<void()> Done) {
  return new Blob(Bytes, Encoding, std::move(Done));
}

ITextBlob *copyBlob(StringRef Bytes, CodePage Encoding) {
  // Clients tell from a size of 0 that there are no messages.
  if (Bytes.empty())
    return borrowBlob("", Encoding);
  const size_t Size =
      Bytes.size() +
      (isTerminated(Bytes, Encoding) ? 0 : characterSize(Encoding));
  char *Copy = new char[Size]();
  llvm::copy(Bytes, Copy);
  return borrowBlob({Copy, Size}, Encoding, [Copy] { delete[] Copy; });
}

ITextBlob *createWideBlob(StringRef Text) {
  const std::optional<std::wstring> Converted = widen(Text);
  if (!Converted)
    return nullptr;
  return copyBlob({reinterpret_cast<const char *>(Converted->data()),
                   Converted->size() * sizeof(wchar_t)},
                  Wide);
}

Buffer contentsOf(IBlob &Blob) {
  Buffer Contents{Blob.data(), Blob.size(), CodePage::Unknown};
  // Wide enough for clients whose BOOL is an int.
  std::array<bool, sizeof(int)> IsKnown = {};
  if (const Ref<IEncodedBlob> Encoded = query<IEncodedBlob>(Blob))
    Encoded->getEncoding(IsKnown.data(), &Contents.Encoding);
  if (!IsKnown[0])
    Contents.Encoding = CodePage::Unknown;
  return Contents;
}

std::optional<std::string> decode(const Buffer &Text) {
  const StringRef Bytes = bytesOf(Text);
  const CodePage Encoding = Text.Encoding == CodePage::Unknown
                                ? encodingByMark(Bytes)
                                : Text.Encoding;
  // The converters need their input aligned, which a copy is.
  std::string Copy = Bytes.str(), Decoded;
  const llvm::ArrayRef<char> Input(Copy.data(), Copy.size());
  if (Encoding != CodePage::UTF16 && Encoding != CodePage::UTF32)
    Decoded = std::move(Copy);
  else if (!(Encoding == CodePage::UTF16
                 ? llvm::convertUTF16ToUTF8String(Input, Decoded)
                 : llvm::convertUTF32ToUTF8String(Input, Decoded)))
    return std::nullopt;
  StringRef Trimmed = StringRef(Decoded).rtrim('\0');
  Trimmed.consume_front("\xEF\xBB\xBF");
  return Trimmed.str();
}

std::optional<std::string> narrow(WideText Text) {
  std::string Converted;
  if (!Text || !llvm::convertWideToUTF8(Text, Converted))
    return std::nullopt;
  return Converted;
}

std::optional<std::wstring> widen(StringRef Text) {
  std::wstring Converted;
  if (!llvm::ConvertUTF8toWide(Text, Converted))
    return std::nullopt;
  return Converted;
}

} // namespace hlslspv::dxc
