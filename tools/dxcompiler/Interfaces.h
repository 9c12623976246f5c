/// The binary layout of DXC's interfaces, as its version 1.9 has on Linux:
/// their ids, and the order and types of their methods. None has a destructor.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace hlslspv::dxc {

/// An HRESULT.
enum class Status : uint32_t {
  Ok = 0,
  NotImplemented = 0x80004001,
  NoInterface = 0x80004002,
  NullPointer = 0x80004003,
  Failed = 0x80004005,
  ClassNotRegistered = 0x80040154,
  FileNotFound = 0x80070002,
  OutOfMemory = 0x8007000E,
  InvalidArgument = 0x80070057,
  NotConvertible = 0x80070459,
};

constexpr bool failed(Status S) { return static_cast<int32_t>(S) < 0; }

struct Guid {
  /// From the groups of its written form, of which the last two are joined.
  constexpr Guid(uint32_t First, uint16_t Second, uint16_t Third, uint64_t Rest)
      : First(First), Second(Second), Third(Third) {
    for (size_t I = 0; I < Bytes.size(); ++I)
      Bytes[I] = static_cast<uint8_t>(Rest >> (56 - 8 * I));
  }
  bool operator==(const Guid &) const = default;

  uint32_t First;
  uint16_t Second, Third;
  std::array<uint8_t, 8> Bytes = {};
};

inline constexpr Guid CompilerClass{0x73e22d93, 0xe6ce, 0x47f3,
                                    0xb5bff0664f39c1b0};
inline constexpr Guid UtilsClass{0x6245d6af, 0x66e0, 0x48fd,
                                 0x80b44d271796748c};
inline constexpr Guid ArgumentsClass{0x3e56ae82, 0x224d, 0x470f,
                                     0xa1a1fe3016ee9f9d};
inline constexpr Guid ValidatorClass{0x8ca3e215, 0xf728, 0x4cf3,
                                     0x8cdd88af917587a1};

enum class CodePage : uint32_t {
  Unknown = 0,
  UTF16 = 1200,
  UTF32 = 12000,
  UTF8 = 65001
};

enum class OutputKind : uint32_t {
  None = 0,
  Object = 1,
  Errors = 2,
  PDB = 3,
  Disassembly = 5,
  Preprocessed = 6,
  Text = 7,
  Reflection = 8,
  Remarks = 11,
};

using WideText = const wchar_t *;

struct Buffer {
  const void *Data;
  size_t Size;
  CodePage Encoding;
};

struct Define {
  WideText Name;
  WideText Value; ///< May be null.
};

struct IUnknown {
  static constexpr Guid Id{0, 0, 0, 0xc000000000000046};
  virtual Status queryInterface(const Guid &Wanted, void **Out) = 0;
  virtual unsigned long addRef() = 0;
  virtual unsigned long release() = 0;
};

struct IMalloc : IUnknown {
  virtual void *allocate(size_t Size) = 0;
  virtual void *reallocate(void *Memory, size_t Size) = 0;
  virtual void deallocate(void *Memory) = 0;
};

struct IBlob : IUnknown {
  static constexpr Guid Id{0x8ba5fb08, 0x5195, 0x40e2, 0xac580d989c3a0102};
  virtual const void *data() = 0;
  virtual size_t size() = 0;
};

struct IEncodedBlob : IBlob {
  static constexpr Guid Id{0x7241d424, 0x2646, 0x4191, 0x97c098e96e42fc68};
  virtual Status getEncoding(bool *IsKnown, CodePage *Encoding) = 0;
};

/// IDxcBlobUtf8 and IDxcBlobWide, which differ only in their characters. The
/// size counts the final null, and the length does not.
struct ITextBlob : IEncodedBlob {
  static constexpr Guid UTF8Id{0x3da636c9, 0xba71, 0x4024, 0xa30130cbf125305b};
  static constexpr Guid WideId{0xa3f84eab, 0x0faa, 0x497e, 0xa39cee6ed60b2d84};
  virtual const void *characters() = 0;
  virtual size_t length() = 0;
};

struct IIncludeHandler : IUnknown {
  static constexpr Guid Id{0x7f61fc7d, 0x950d, 0x467f, 0xb3e33c02fb49187c};
  virtual Status loadSource(WideText Path, IBlob **Out) = 0;
};

struct IArguments : IUnknown {
  static constexpr Guid Id{0x73effe2a, 0x70dc, 0x45f8, 0x9690eff64c02429d};
  virtual WideText *arguments() = 0;
  virtual uint32_t count() = 0;
  virtual Status add(WideText *Args, uint32_t NumArgs) = 0;
  virtual Status addUTF8(const char **Args, uint32_t NumArgs) = 0;
  virtual Status addDefines(const Define *Defines, uint32_t NumDefines) = 0;
};

struct IOperationResult : IUnknown {
  static constexpr Guid Id{0xcedb484a, 0xd4e9, 0x445a, 0xb991ca21ca157dc2};
  virtual Status getStatus(Status *Out) = 0;
  virtual Status getResult(IBlob **Out) = 0;
  virtual Status getErrors(IEncodedBlob **Out) = 0;
};

struct IResult : IOperationResult {
  static constexpr Guid Id{0x58346cda, 0xdde7, 0x4497, 0x94616f87af5e0659};
  virtual bool hasOutput(OutputKind Kind) = 0;
  virtual Status getOutput(OutputKind Kind, const Guid &Wanted, void **Out,
                           ITextBlob **Name) = 0;
  virtual uint32_t numOutputs() = 0;
  virtual OutputKind outputAt(uint32_t Index) = 0;
  virtual OutputKind primaryOutput() = 0;
};

struct ICompiler : IUnknown {
  static constexpr Guid Id{0x8c210bf3, 0x011f, 0x4422, 0x8d706f9acb8db617};
  virtual Status compileBlob(IBlob *Source, WideText Name, WideText Entry,
                             WideText Profile, WideText *Args, uint32_t NumArgs,
                             const Define *Defines, uint32_t NumDefines,
                             IIncludeHandler *Includes,
                             IOperationResult **Out) = 0;
  virtual Status preprocessBlob(IBlob *Source, WideText Name, WideText *Args,
                                uint32_t NumArgs, const Define *Defines,
                                uint32_t NumDefines, IIncludeHandler *Includes,
                                IOperationResult **Out) = 0;
  virtual Status disassembleBlob(IBlob *Object, IEncodedBlob **Out) = 0;
};

struct ICompiler2 : ICompiler {
  static constexpr Guid Id{0xa005a9d9, 0xb8bb, 0x4594, 0xb5c90e633bec4d37};
  virtual Status compileWithDebug(IBlob *Source, WideText Name, WideText Entry,
                                  WideText Profile, WideText *Args,
                                  uint32_t NumArgs, const Define *Defines,
                                  uint32_t NumDefines,
                                  IIncludeHandler *Includes,
                                  IOperationResult **Out, wchar_t **DebugName,
                                  IBlob **Debug) = 0;
};

struct ICompiler3 : IUnknown {
  static constexpr Guid Id{0x228b4687, 0x5a6a, 0x4730, 0x900c9702b2203f54};
  virtual Status compile(const Buffer *Source, WideText *Args, uint32_t NumArgs,
                         IIncludeHandler *Includes, const Guid &Wanted,
                         void **Out) = 0;
  virtual Status disassemble(const Buffer *Object, const Guid &Wanted,
                             void **Out) = 0;
};

struct IValidator : IUnknown {
  static constexpr Guid Id{0xa6e82bd2, 0x1fd7, 0x4826, 0x98112857e797f49a};
  virtual Status validate(IBlob *Shader, uint32_t Flags,
                          IOperationResult **Out) = 0;
};

struct IValidator2 : IValidator {
  static constexpr Guid Id{0x458e1fd1, 0xb1b2, 0x4750, 0xa6e19c10f03bed92};
  virtual Status validateWithDebug(IBlob *Shader, uint32_t Flags, Buffer *Debug,
                                   IOperationResult **Out) = 0;
};

struct IVersionInfo : IUnknown {
  static constexpr Guid Id{0xb04f5b50, 0x2059, 0x4f12, 0xa8ffa1e0cde1cc7e};
  virtual Status getVersion(uint32_t *Major, uint32_t *Minor) = 0;
  virtual Status getFlags(uint32_t *Flags) = 0;
};

/// The caller passes the strings of these two to `free`.
struct IVersionInfo2 : IVersionInfo {
  static constexpr Guid Id{0xfb6904c4, 0x42f0, 0x4b62, 0x9c46983af7da7c83};
  virtual Status getCommit(uint32_t *Count, char **Hash) = 0;
};

struct IVersionInfo3 : IUnknown {
  static constexpr Guid Id{0x5e13e843, 0x9d25, 0x473c, 0x9ad203b2d0b44b1e};
  virtual Status getVersionText(char **Out) = 0;
};

/// Methods that have one name here and in IUtils do the same.
struct ILibrary : IUnknown {
  static constexpr Guid Id{0xe5204dc7, 0xd18c, 0x4c3c, 0xbdfb851673980fe7};
  virtual Status setAllocator(IMalloc *Allocator) = 0;
  virtual Status slice(IBlob *Whole, uint32_t Offset, uint32_t Size,
                       IBlob **Out) = 0;
  virtual Status loadFile(WideText Path, const CodePage *Encoding,
                          IEncodedBlob **Out) = 0;
  virtual Status borrow(const void *Data, uint32_t Size, CodePage Encoding,
                        IEncodedBlob **Out) = 0;
  virtual Status copy(const void *Data, uint32_t Size, CodePage Encoding,
                      IEncodedBlob **Out) = 0;
  virtual Status adopt(void *Data, IMalloc *Allocator, uint32_t Size,
                       CodePage Encoding, IEncodedBlob **Out) = 0;
  virtual Status createIncludeHandler(IIncludeHandler **Out) = 0;
  virtual Status createStream(IBlob *Contents, void **Out) = 0;
  virtual Status asUTF8(IBlob *Text, ITextBlob **Out) = 0;
  virtual Status asWide(IBlob *Text, ITextBlob **Out) = 0;
};

struct IUtils : IUnknown {
  static constexpr Guid Id{0x4605c4cb, 0x2019, 0x492a, 0xada465f20bb7d67f};
  virtual Status slice(IBlob *Whole, uint32_t Offset, uint32_t Size,
                       IBlob **Out) = 0;
  virtual Status borrow(const void *Data, uint32_t Size, CodePage Encoding,
                        IEncodedBlob **Out) = 0;
  virtual Status adopt(void *Data, IMalloc *Allocator, uint32_t Size,
                       CodePage Encoding, IEncodedBlob **Out) = 0;
  virtual Status copy(const void *Data, uint32_t Size, CodePage Encoding,
                      IEncodedBlob **Out) = 0;
  virtual Status loadFile(WideText Path, const CodePage *Encoding,
                          IEncodedBlob **Out) = 0;
  virtual Status createStream(IBlob *Contents, void **Out) = 0;
  virtual Status createIncludeHandler(IIncludeHandler **Out) = 0;
  virtual Status asUTF8(IBlob *Text, ITextBlob **Out) = 0;
  virtual Status asWide(IBlob *Text, ITextBlob **Out) = 0;
  virtual Status getContainerPart(const Buffer *Container, uint32_t Part,
                                  void **Data, uint32_t *Size) = 0;
  virtual Status createReflection(const Buffer *Container, const Guid &Wanted,
                                  void **Out) = 0;
  virtual Status buildArguments(WideText Name, WideText Entry, WideText Profile,
                                WideText *Args, uint32_t NumArgs,
                                const Define *Defines, uint32_t NumDefines,
                                IArguments **Out) = 0;
  virtual Status getPDBContents(IBlob *PDB, IBlob **Hash,
                                IBlob **Container) = 0;
};

} // namespace hlslspv::dxc
