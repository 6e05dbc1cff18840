#include "inspect/role.hpp"

#include "support/object_table.hpp"

namespace plumbline {

Role get_object_role(Name object) {
    static const ObjectTable<Role> roles(Role::other, {{Role::solid, {"oSolid"}},
                                                       {Role::platform, {"oPlatform"}},
                                                       {Role::ladder, {"oLadder"}},
                                                       {Role::water, {"oWater"}},
                                                       {Role::player, {"oPlayer1"}},
                                                       {Role::enemy, {"oEnemy"}},
                                                       {Role::item, {"oItem"}},
                                                       {Role::treasure, {"oTreasure"}}});
    return roles.get_by_name(object.get_text());
}

}  // namespace plumbline
