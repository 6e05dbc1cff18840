#include "support/system/native_process.hpp"

#include <array>
#include <cwchar>
#include <span>

#include "support/system/libuv/piped_process.hpp"
#include "support/system/system.hpp"
#include "support/system/windows/command_line.hpp"
#include "support/system/windows/win32.hpp"

namespace plumbline {
namespace {

std::wstring make_environment_block(const std::map<std::string, std::string>& overrides) {
    const auto precedes = [](const std::wstring& a, const std::wstring& b) {
        return CompareStringOrdinal(a.c_str(), -1, b.c_str(), -1, /*bIgnoreCase=*/TRUE) == CSTR_LESS_THAN;
    };
    std::map<std::wstring, std::wstring, decltype(precedes)> variables;
    for (const auto& [name, value] : overrides) variables.emplace(to_utf16(name), to_utf16(value));
    const std::unique_ptr<wchar_t, BOOL (*)(wchar_t*)> inherited(GetEnvironmentStringsW(),
                                                                 FreeEnvironmentStringsW);
    for (const wchar_t* entry = inherited.get(); *entry != L'\0'; entry += std::wcslen(entry) + 1) {
        // A name may start with `=`.
        if (const wchar_t* separator = std::wcschr(entry + 1, L'='))
            variables.emplace(std::wstring(entry, separator), separator + 1);
    }
    std::wstring block;
    for (const auto& [name, value] : variables) block += name + L'=' + value + L'\0';
    return block + L'\0';
}

/// Returns a job whose processes Windows kills when the last handle to the job closes.
Handle make_job() {
    Handle job = require_handle(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    require_success(
        SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    return job;
}

bool has_active_process(const Handle& job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounting{};
    return QueryInformationJobObject(job.get(), JobObjectBasicAccountingInformation, &accounting,
                                     sizeof accounting, nullptr) &&
           accounting.ActiveProcesses > 0;
}

/// Creates the desktop on first use. It lasts until this process ends.
std::wstring get_private_desktop_name() {
    static const std::wstring name = [] {
        std::wstring new_name = L"plumbline-" + std::to_wstring(GetCurrentProcessId());
        require_success(CreateDesktopW(new_name.c_str(), nullptr, nullptr, 0, GENERIC_ALL, nullptr) !=
                        nullptr);
        return new_name;
    }();
    return name;
}

/// Makes a process start inside a job, and inherit only the given handles. The arguments must outlive it.
class StartupAttributes {
public:
    StartupAttributes(HANDLE& job, std::span<HANDLE> inherited_handles) {
        constexpr DWORD attribute_count = 2;
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, attribute_count, 0, &size);
        storage_.resize(size);
        require_success(InitializeProcThreadAttributeList(get_list(), attribute_count, 0, &size) &&
                        UpdateProcThreadAttribute(get_list(), 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job,
                                                  sizeof job, nullptr, nullptr) &&
                        UpdateProcThreadAttribute(get_list(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                                  inherited_handles.data(), inherited_handles.size_bytes(),
                                                  nullptr, nullptr));
    }
    StartupAttributes(const StartupAttributes&) = delete;
    StartupAttributes& operator=(const StartupAttributes&) = delete;
    ~StartupAttributes() { DeleteProcThreadAttributeList(get_list()); }

    LPPROC_THREAD_ATTRIBUTE_LIST get_list() {
        return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage_.data());
    }

private:
    std::vector<std::byte> storage_;
};

Handle make_inheritable_copy(int descriptor) {
    HANDLE copy = nullptr;
    require_success(DuplicateHandle(GetCurrentProcess(), uv_get_osfhandle(descriptor), GetCurrentProcess(),
                                    &copy, 0,
                                    /*bInheritHandle=*/TRUE, DUPLICATE_SAME_ACCESS));
    return Handle(copy);
}

Handle create_process(const ProcessOptions& options, HANDLE job, const StandardStreams& streams) {
    const std::optional<std::filesystem::path> program = find_program(options.arguments.front());
    if (!program) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    CommandLine command_line = make_command_line(*program, std::span(options.arguments).subspan(1));
    std::wstring environment = make_environment_block(options.environment);
    std::wstring desktop = options.uses_private_desktop ? get_private_desktop_name() : L"";

    const Handle input = make_inheritable_copy(streams[0]), output = make_inheritable_copy(streams[1]),
                 error = make_inheritable_copy(streams[2]);
    std::array handles{input.get(), output.get(), error.get()};
    StartupAttributes attributes(job, handles);
    STARTUPINFOEXW startup{};
    startup.lpAttributeList = attributes.get_list();
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.lpDesktop = desktop.empty() ? nullptr : desktop.data();
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdInput = input.get();
    startup.StartupInfo.hStdOutput = output.get();
    startup.StartupInfo.hStdError = error.get();

    // In a new process group, the child ignores Ctrl-C, so that it cannot be mistaken for a crash.
    constexpr DWORD flags =
        CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION process{};
    require_success(
        CreateProcessW(command_line.executable.c_str(), command_line.text.data(), nullptr, nullptr,
                       /*bInheritHandles=*/TRUE, flags, environment.data(),
                       options.working_directory.empty() ? nullptr : options.working_directory.c_str(),
                       &startup.StartupInfo, &process));
    CloseHandle(process.hThread);
    return Handle(process.hProcess);
}

/// libuv can start a process neither inside a job nor on another desktop.
class WindowsProcess final : public PipedProcess {
public:
    explicit WindowsProcess(const ProcessOptions& options)
        : PipedProcess(options),
          job_(make_job()),
          process_(create_process(options, job_.get(), get_child_streams())) {
        close_child_output();
    }

    /// Waits for the processes to end, because their files cannot be removed until then.
    ~WindowsProcess() override {
        constexpr ULONGLONG timeout_ms = 10'000;
        TerminateJobObject(job_.get(), STATUS_CONTROL_C_EXIT);
        WaitForSingleObject(process_.get(), timeout_ms);
        for (const auto deadline = GetTickCount64() + timeout_ms;
             has_active_process(job_) && GetTickCount64() < deadline;)
            Sleep(1);
    }

    int get_id() const override { return static_cast<int>(GetProcessId(process_.get())); }

    std::optional<ProcessExit> wait_for_exit(std::chrono::milliseconds timeout) const override {
        DWORD status = 0;
        if (WaitForSingleObject(process_.get(), static_cast<DWORD>(timeout.count())) != WAIT_OBJECT_0)
            return std::nullopt;
        require_success(GetExitCodeProcess(process_.get(), &status));
        return ProcessExit{static_cast<int>(status)};
    }

private:
    Handle job_, process_;
};

}  // namespace

std::unique_ptr<NativeProcess> start_native_process(const ProcessOptions& options) {
    return std::make_unique<WindowsProcess>(options);
}

}  // namespace plumbline
