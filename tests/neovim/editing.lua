-- A writer's sitting in real Neovim, which is set up by the lines in the manual.
-- From the project's root, with `madang` on the path: nvim --clean --headless -l tests/neovim/editing.lua

local manual = table.concat(vim.fn.readfile("docs/editor.md"), "\n")
assert(load(manual:match("```lua\n(.-)```")))()

local folder = vim.fn.tempname() .. "/여관 이야기"
vim.fn.mkdir(folder, "p")
vim.fn.writefile({
  "story: {title: 여관, start: 문간}",
  "characters: {주모: {color: red}}",
  "vars: {외상: 0}",
  "endings: {dawn: Dawn}",
  "events:",
  "  문간:",
  "    - set: 외상 += 1",
  "    - 주모: 😀 외상이 ${외상} 냥이오.",
  "    - goto: 안방",
}, folder .. "/story.yaml")
vim.fn.writefile({ "events:", "  안방:", "    - end: dawn" }, folder .. "/room.yaml")

local function await(what, holds)
  assert(vim.wait(60000, holds, 10), "never happened: " .. what .. "\n" .. vim.inspect(vim.diagnostic.get()))
end

local function await_codes(codes)
  await("the faults " .. vim.inspect(codes), function()
    local shown = vim.tbl_map(function(fault)
      return fault.code
    end, vim.diagnostic.get())
    return vim.deep_equal(shown, codes)
  end)
end

local function line(number)
  return vim.fn.getline(number)
end

local function put_cursor(number, before)
  vim.api.nvim_win_set_cursor(0, { number, line(number):find(before, 1, true) - 1 })
end

local function ask(method, params)
  local client = vim.lsp.get_clients({ bufnr = 0 })[1]
  local place = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local response =
    assert(client:request_sync("textDocument/" .. method, vim.tbl_extend("keep", place, params or {}), 60000))
  assert(not response.err, vim.inspect(response.err))
  return response.result
end

vim.cmd.edit(vim.fn.fnameescape(folder .. "/story.yaml"))
await("the server starts", function()
  return #vim.lsp.get_clients({ bufnr = 0 }) == 1
end)

-- A mistake after an emoji is marked exactly, and its quick fix mends it.
local sound = line(8)
vim.fn.setline(8, (sound:gsub("{외상}", "{외산}")))
await_codes({ "unknown-name" })
local fault = vim.diagnostic.get(0)[1]
assert(line(8):sub(fault.col + 1, fault.end_col) == "외산", vim.inspect(fault))
put_cursor(8, "외산")
assert(ask("completion").items[1].label == "외상", "the variable is not offered first")
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.title == "Write `외상`"
  end,
})
await_codes({})
assert(line(8) == sound, line(8))

put_cursor(8, "외상}")
assert(ask("hover").contents.value:find("story.yaml:7", 1, true), "where it is set is not shown")

-- A rename reaches a file that is not open, and going to the definition opens it.
put_cursor(9, "안방")
vim.lsp.buf.rename("골방")
await("the rename", function()
  return line(9) == "    - goto: 골방"
end)
vim.cmd("silent wall")
vim.lsp.buf.definition()
await("the jump", function()
  return line(".") == "  골방:"
end)
assert(line(3) == "    was: 안방", line(3))
local checked = vim.system({ "madang", "check", "--strict", folder }):wait()
assert(checked.code == 0, checked.stderr)

-- Only a save finds a soft-lock.
vim.api.nvim_buf_set_lines(0, 2, -1, true, {
  "    - repeat: yes",
  "      choice:",
  "        - {text: 마신다, then: {set: 외상 = 9}}",
  "        - {text: 나간다, if: 외상 < 5, then: {end: dawn}}",
})
vim.cmd("silent write")
await_codes({ "soft-lock" })
assert(vim.diagnostic.get(0)[1].message:find("마신다", 1, true), "the route is not shown")
print("Neovim: all is well\n")
