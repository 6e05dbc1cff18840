#pragma once

namespace plumbline::probe {

/// Makes the recording fail if the game opens or deletes a file outside its directory, or a device. A level
/// file names the next level, and that name can contain `..`. The editor deletes the file whose name the user
/// types.
void restrict_file_access();

}  // namespace plumbline::probe
