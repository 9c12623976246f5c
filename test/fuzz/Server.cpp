/// Sends each line of the input to the language server as one message, after
/// the message that initializes it.
#include "hlslspv/Server/Server.h"
#include "Fuzzer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

bool hlslspv::fuzz(llvm::StringRef Input) {
  std::string Stream;
  auto Send = [&](llvm::StringRef Message) {
    llvm::raw_string_ostream(Stream)
        << "Content-Length: " << Message.size() << "\r\n\r\n"
        << Message;
  };
  Send(
      R"({"jsonrpc":"2.0","id":0,"method":"initialize","params":{"capabilities":{}}})");
  for (llvm::StringRef Line : llvm::split(Input, '\n'))
    Send(Line);
  std::FILE *In = fmemopen(Stream.data(), Stream.size(), "r");
  std::string Replies;
  llvm::raw_string_ostream Out(Replies);
  runLanguageServer(In, Out, {});
  std::fclose(In);
  checkForOwnFault(Replies, Input);
  return true;
}
