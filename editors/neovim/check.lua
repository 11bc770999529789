-- Works on a copy of examples/shop as a user would. The first failure ends Neovim with exit code 1.
local function await(what, condition)
  assert(vim.wait(120000, condition, 50), 'timed out waiting for ' .. what)
end

local function expect(actual, expected)
  assert(vim.deep_equal(actual, expected), vim.inspect({ actual = actual, expected = expected }))
end

local function rules_at(line)
  return vim.tbl_map(function(one) return one.code end, vim.diagnostic.get(0, { lnum = line - 1 }))
end

local function file_name(buffer)
  return vim.fs.basename(vim.api.nvim_buf_get_name(buffer))
end

vim.cmd.edit('features/basket.feature')
local feature = vim.api.nvim_get_current_buf()
await('the first diagnostics', function() return #rules_at(13) > 0 end)
expect(rules_at(12), { 'ambiguous-step' })
expect(rules_at(13), { 'undefined-step' })

vim.api.nvim_buf_set_text(0, 12, 11, 12, 18, { 'receive' })
await('the corrected step to pass', function() return #rules_at(13) == 0 end)

vim.api.nvim_win_set_cursor(0, { 7, 12 })
vim.lsp.buf.definition()
await('the jump to the definition', function() return file_name(0) == 'basket.js' end)
expect(vim.api.nvim_get_current_line(), "When('I add {int} {word}', function (count, fruit) {")

local uses
vim.lsp.buf.references({ includeDeclaration = false }, {
  on_list = function(list)
    uses = vim.tbl_map(function(use) return vim.trim(use.text) end, list.items)
  end,
})
await('the references', function() return uses ~= nil end)
expect(uses, { 'When I add 3 apples', 'When I add 2 pears' })

vim.lsp.buf.rename('I put {int} {word} in the basket')
await('the rename', function() return vim.api.nvim_get_current_line():find('I put') ~= nil end)
expect(vim.api.nvim_get_current_line(), "When('I put {int} {word} in the basket', function (count, fruit) {")
expect(vim.fn.getbufoneline(feature, 7), '    When I put 3 apples in the basket')
expect(vim.fn.getbufoneline(feature, 11), '    When I put 2 pears in the basket')

-- Another program takes away a step file that is not open.
vim.api.nvim_set_current_buf(feature)
assert(os.remove('features/steps/checkout.js'))
await('the change on disk', function() return rules_at(12)[1] == 'undefined-step' end)
await('the renamed step to pass', function() return #rules_at(7) == 0 end)
print('Neovim: diagnostics, definition, references, rename and a change on disk work\n')
