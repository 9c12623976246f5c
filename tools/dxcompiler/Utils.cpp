/// IDxcUtils, its forerunner IDxcLibrary, and the default include handler.
#include "Blob.h"
#include "Classes.h"

#include "llvm/Support/MemoryBuffer.h"

using llvm::StringRef;

namespace hlslspv::dxc {
namespace {

/// \p Make returns a new object, or null for text that it cannot convert.
template <typename T, typename Maker> Status give(T **Out, Maker Make) {
  if (!Out)
    return Status::NullPointer;
  *Out = nullptr;
  return guarded([&] {
    *Out = Make();
    return *Out ? Status::Ok : Status::NotConvertible;
  });
}

template <typename T>
Status readFile(WideText Path, CodePage Encoding, T **Out) {
  return guarded([&] {
    const std::optional<std::string> Name = narrow(Path);
    if (!Name || !Out)
      return Status::NullPointer;
    *Out = nullptr;
    auto File = llvm::MemoryBuffer::getFile(*Name, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/true,
                                            /*IsVolatile=*/true);
    if (!File)
      return Status::FileNotFound;
    const StringRef Bytes = (*File)->getBuffer();
    *Out = borrowBlob(Bytes, Encoding, [Owner = std::move(*File)] {});
    return Status::Ok;
  });
}

class IncludeHandler final : public Object<IIncludeHandler> {
public:
  Status loadSource(WideText Path, IBlob **Out) override {
    return readFile(Path, CodePage::Unknown, Out);
  }

private:
  void *find(const Guid &Wanted) override {
    return pick<IIncludeHandler>(Wanted);
  }
};

/// Calls a method that only DXIL needs.
template <typename... Params>
Status passOn(Status (IUtils::*Method)(Params...),
              std::type_identity_t<Params>... Args) {
  std::string Failure;
  const Ref<IUtils> Real(static_cast<IUtils *>(
      createInRealLibrary(UtilsClass, IUtils::Id, Failure)));
  return Real ? (*Real.*Method)(Args...) : Status::NotImplemented;
}

class Utils final : public Object<IUtils, ILibrary> {
public:
  Status slice(IBlob *Whole, uint32_t Offset, uint32_t Size,
               IBlob **Out) override {
    if (!Whole || uint64_t(Offset) + Size > Whole->size())
      return Status::InvalidArgument;
    const Buffer Contents = contentsOf(*Whole);
    return give(Out, [&] {
      Whole->addRef();
      return borrowBlob(
          bytesOf(Contents).substr(Offset, Size != 0 ? Size : StringRef::npos),
          Contents.Encoding, [Owner = Ref<IBlob>(Whole)] {});
    });
  }
  Status borrow(const void *Data, uint32_t Size, CodePage Encoding,
                IEncodedBlob **Out) override {
    return give(Out,
                [&] { return borrowBlob(bytesOf({Data, Size}), Encoding); });
  }
  Status copy(const void *Data, uint32_t Size, CodePage Encoding,
              IEncodedBlob **Out) override {
    return give(Out, [&] { return copyBlob(bytesOf({Data, Size}), Encoding); });
  }
  Status adopt(void *Data, IMalloc *Allocator, uint32_t Size, CodePage Encoding,
               IEncodedBlob **Out) override {
    if (Allocator)
      Allocator->addRef();
    auto Free = [Data, Owner = Ref<IMalloc>(Allocator)] {
      Owner ? Owner->deallocate(Data) : std::free(Data);
    };
    return give(Out, [&] {
      return borrowBlob(bytesOf({Data, Size}), Encoding, std::move(Free));
    });
  }
  Status loadFile(WideText Path, const CodePage *Encoding,
                  IEncodedBlob **Out) override {
    return readFile(Path, Encoding ? *Encoding : CodePage::Unknown, Out);
  }

  Status asUTF8(IBlob *Text, ITextBlob **Out) override {
    if (!Text)
      return Status::NullPointer;
    return give(Out, [&] {
      const std::optional<std::string> Decoded = decode(contentsOf(*Text));
      return Decoded ? copyBlob(*Decoded, CodePage::UTF8) : nullptr;
    });
  }
  Status asWide(IBlob *Text, ITextBlob **Out) override {
    if (!Text)
      return Status::NullPointer;
    return give(Out, [&] {
      const std::optional<std::string> Decoded = decode(contentsOf(*Text));
      return Decoded ? createWideBlob(*Decoded) : nullptr;
    });
  }

  Status createIncludeHandler(IIncludeHandler **Out) override {
    return give(Out, [] { return new IncludeHandler; });
  }
  Status buildArguments(WideText Name, WideText Entry, WideText Profile,
                        WideText *Args, uint32_t NumArgs, const Define *Defines,
                        uint32_t NumDefines, IArguments **Out) override {
    return guarded([&] {
      Ref<IArguments> List =
          joinArguments(Name, Entry, Profile, {Args, Args ? NumArgs : 0},
                        {Defines, Defines ? NumDefines : 0});
      return List ? give(Out, [&] { return List.release(); })
                  : Status::InvalidArgument;
    });
  }

  Status setAllocator(IMalloc *) override { return Status::NotImplemented; }
  Status createStream(IBlob *Contents, void **Out) override {
    return passOn(&IUtils::createStream, Contents, Out);
  }
  Status getContainerPart(const Buffer *Container, uint32_t Part, void **Data,
                          uint32_t *Size) override {
    return passOn(&IUtils::getContainerPart, Container, Part, Data, Size);
  }
  Status createReflection(const Buffer *Container, const Guid &Wanted,
                          void **Out) override {
    return passOn(&IUtils::createReflection, Container, Wanted, Out);
  }
  Status getPDBContents(IBlob *PDB, IBlob **Hash, IBlob **Container) override {
    return passOn(&IUtils::getPDBContents, PDB, Hash, Container);
  }

private:
  void *find(const Guid &Wanted) override {
    return pick<IUtils, ILibrary>(Wanted);
  }
};

} // namespace

Status createUtils(const Guid &Wanted, void **Out) {
  return handOver(new Utils, Wanted, Out);
}

} // namespace hlslspv::dxc
