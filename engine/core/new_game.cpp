#include "core/new_game.hpp"

namespace plumbline::engine {

void reset_run(Game& game) {
    // The game does not reset these values.
    const GeneratorState previous = game.run.generator_state;
    const int checked_block_count = game.run.drain_state.checked_block_count;

    game.run = {};
    game.shake = {};
    game.run.generator_state.had_dark_level = previous.had_dark_level;
    game.run.generator_state.flooded = previous.flooded;
    game.run.drain_state.checked_block_count = checked_block_count;
    if (game.program.character == Character::tunnel_man) {
        game.run.life = 2;
        game.run.bombs = game.run.ropes = 0;
    }
    game.program.title_start = TitleStart::opening_scene;
    game.program.is_level_started = false;
}

void reset_high_scores(Program& program) {
    program.tunnel_debts = {};
    program.high_scores = {};
    for (const Record record : {Record::money, Record::time, Record::kills, Record::saves, Record::plays,
                                Record::wins, Record::deaths})
        program.high_scores.add_record(record, 0);
    program.high_scores.add_record(Record::tunnel1, program.tunnel_debts.first);
    program.high_scores.add_record(Record::tunnel2, program.tunnel_debts.second);
}

void initialize_globals(Game& game) {
    Program& program = game.program;
    program.tunnel_debts = {program.high_scores.get_record(Record::tunnel1),
                            program.high_scores.get_record(Record::tunnel2)};
    reset_run(game);
    program.is_first_run = !program.high_scores.has_records();
    if (program.is_first_run) reset_high_scores(program);
}

}  // namespace plumbline::engine
