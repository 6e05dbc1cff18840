#pragma once

#include <memory>
#include <string>
#include <vector>

#include "recorder/installation.hpp"
#include "support/process.hpp"
#include "support/system/system.hpp"

namespace plumbline {

/// Plumbline's Wine prefix, with no display and a null sound device, and its server.
///
/// Several plumbline processes may share the prefix. The last process to release it stops the server, which
/// ends every process of the prefix. The user's other prefixes are not modified.
class WinePrefix {
public:
    /// Creates the prefix on first use, which takes several seconds. Throws `InputError` if Wine fails.
    explicit WinePrefix(Installation installation);

    /// Returns the process options that run the Windows command line `arguments` in the prefix.
    ProcessOptions make_wine_options(std::vector<std::string> arguments) const;

private:
    /// A shared lock on the server. Releasing the last lock stops the server.
    class ServerLease {
    public:
        explicit ServerLease(const WinePrefix& prefix);
        ServerLease(const ServerLease&) = delete;
        ServerLease& operator=(const ServerLease&) = delete;
        ~ServerLease();

    private:
        const WinePrefix& prefix_;
        InterruptGuard guard_;
        std::filesystem::path lock_path_;
        std::unique_ptr<FileLock> lock_;
    };

    ProcessOptions make_process_options(const std::filesystem::path& program,
                                        std::vector<std::string> arguments) const;
    void run_setup_process(const ProcessOptions& options) const;
    void stop_server() const;
    void create_prefix() const;

    Installation installation_;
    std::filesystem::path directory_;
    ServerLease server_lease_;
};

}  // namespace plumbline
