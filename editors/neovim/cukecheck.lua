vim.lsp.config('cukecheck', {
  cmd = { 'cukecheck', 'lsp' },
  filetypes = {
    'cucumber', 'javascript', 'javascriptreact', 'typescript', 'typescriptreact',
    'ruby', 'java', 'kotlin', 'python', 'cs', 'go',
  },
  root_markers = { '.cukecheck.json', '.git' },
})
vim.lsp.enable('cukecheck')
