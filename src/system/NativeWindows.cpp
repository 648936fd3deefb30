#include "Native.h"

#ifdef _WIN32

#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

namespace glassbox::native {

namespace {

std::string utf8Of(const std::wstring &text)
{
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), int(text.size()), bytes.data(),
                                     int(bytes.size()), nullptr, nullptr));
    return bytes;
}

std::wstring wideOf(const std::string &bytes)
{
    std::wstring text(bytes.size(), L'\0');
    text.resize(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), int(bytes.size()), text.data(),
                                    int(text.size())));
    return text;
}

// Not _isatty, which takes NUL for a terminal.
bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

// The console outlives the program, so it gets its code page back, after Ctrl+C too.
UINT usualCodePage = 0;

void restoreCodePage()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(usualCodePage);
}

BOOL WINAPI restoreCodePageOnBreak(DWORD /*event*/)
{
    SetConsoleOutputCP(usualCodePage);
    return FALSE;
}

} // namespace

void prepareProcess()
{
    // A stick that is pulled must give an error, and not the system's own box.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
    // Text mode would add a CR to each line, and end the input at the byte 26, which is in UTF-16's
    // চ.
    for (std::FILE *stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0) {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    usualCodePage = GetConsoleOutputCP();
    if (usualCodePage != 0 && SetConsoleOutputCP(CP_UTF8) != 0) {
        std::atexit(restoreCodePage);
        SetConsoleCtrlHandler(restoreCodePageOnBreak, TRUE);
    }
}

// Windows before 1903 ignores the manifest's code page, and gives `argv` with ? for each letter.
std::vector<std::string> commandWords(int /*argc*/, char ** /*argv*/)
{
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (int at = 1; at < count; ++at) {
        words.push_back(utf8Of(wide[at]));
    }
    LocalFree(wide);
    return words;
}

bool errorsGoToTerminal()
{
    return isConsole(STD_ERROR_HANDLE);
}

void showIfUnheard(const std::string &text)
{
    if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, wideOf(text).c_str(), L"Glassbox", MB_OK | MB_ICONERROR);
    }
}

bool inputIsWideConsole()
{
    return isConsole(STD_INPUT_HANDLE);
}

std::string readWideConsole()
{
    constexpr wchar_t controlZ = 26;
    std::array<wchar_t, 8192> typed{};
    DWORD count = 0;
    if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), DWORD(typed.size()), &count,
                     nullptr)
            == 0
        || typed[0] == controlZ) {
        return {};
    }
    return utf8Of({typed.data(), count});
}

// Being open for writing is the hold.
void holdWhileOpen(int /*descriptor*/) {}

// A virus scanner that is reading the file does not hold it, nor does a read-only disk.
std::optional<bool> isHeld(const std::filesystem::path &file)
{
    const HANDLE opened = CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr,
                                      OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (opened == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION;
    }
    CloseHandle(opened);
    return false;
}

} // namespace glassbox::native

#endif
