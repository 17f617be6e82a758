-- Writes a production as an author would, and fails unless the language server helps at each step.

---@param what string
---@param holds fun(): any
local function await(what, holds)
  assert(vim.wait(60000, function() return holds() and true or false end), "no " .. what)
end

---@param line integer
---@param words string
local function await_diagnostic(line, words)
  await(words, function()
    local found = vim.diagnostic.get(0)
    return #found == 1 and found[1].lnum == line - 1 and found[1].message:find(words, 1, true)
  end)
end

vim.cmd.edit("my pack/é.lisp")
await("server", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
local buffer, window = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()

vim.fn.setline(1, {
  "(Production PnMine ; a note",
  "(Declare (InstVar $Man IkMan (IsLoos)))",
  "(Actions (Post IkMine ((Man $Man))))",
  '(Examples (Miss "4k3/8/8/8/8/8/8/4K3 w"))',
})
await_diagnostic(1, "never closed")
vim.cmd("4s/$/)/")
await_diagnostic(2, "did you mean IsLoose")

vim.fn.search("IsLoos", "e")
local offered = vim.lsp.buf_request_sync(0, "textDocument/completion",
  vim.lsp.util.make_position_params(0, "utf-16"), 60000)[1].result
assert(vim.iter(offered):any(function(item) return item.label == "IsLoose" end))
vim.cmd("2s/IsLoos/IsLoose/")
await_diagnostic(4, "this example fails")
vim.cmd("4s/Miss/Match/")
await("end of the diagnostics", function() return #vim.diagnostic.get(0) == 0 end)

vim.lsp.buf.format({ timeout_ms = 60000 })
assert(vim.fn.getline(1) == "(Production PnMine ; a note")
assert(vim.fn.getline(2) == "  (Declare (InstVar $Man IkMan (IsLoose)))")

vim.fn.search("IsLoose")
vim.lsp.buf.hover()
await("hover", function() return vim.b[buffer].lsp_floating_preview end)
local shown = vim.api.nvim_win_get_buf(vim.b[buffer].lsp_floating_preview)
assert(vim.fn.getbufline(shown, 1)[1]:find("Whether no friend defends the man.", 1, true))

vim.lsp.buf.definition()
await("definition", function() return vim.api.nvim_win_get_buf(window) ~= buffer end)
assert(vim.fn.getline("."):find("(defun IsLoose", 1, true))
io.stdout:write("done")
