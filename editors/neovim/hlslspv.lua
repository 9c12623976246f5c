-- Neovim 0.11 or later: add these lines to init.lua.
vim.filetype.add({ extension = { hlsl = "hlsl", hlsli = "hlsl" } })
vim.lsp.config("hlslspv", {
  cmd = { "hlslspv-lsp" },
  filetypes = { "hlsl" },
  root_markers = { "compile_commands.json", "compile_flags.txt", ".git" },
})
vim.lsp.enable("hlslspv")
