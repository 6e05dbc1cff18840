#include <gmock/gmock.h>

#include <cstdlib>
#include <format>
#include <random>

#include "formats/trace/trace_file.hpp"
#include "support/files.hpp"
#include "tests/helpers.hpp"

namespace plumbline::testing {
namespace {

using ::testing::HasSubstr;

Value parse_money_literal(const std::string& literal) {
    return read_deltas(make_trace_text("'money':" + literal + " ", {})).at(0).world.at(0).value;
}

TEST(TraceNumbers, MatchStrtod) {
    std::vector<std::string> literals{"0.50000000000000000000",
                                      "0.18446744073709551616",
                                      "-0",
                                      "-0e5",
                                      "1E+2",
                                      "1e-400",
                                      "-1e-400",
                                      "4.9e-324",
                                      "18446744073709551616",
                                      "9007199254740993.0000000000000000000001",
                                      "0." + std::string(2000, '0') + "1e2000"};
    std::mt19937_64 generator(1);  // NOLINT(bugprone-random-generator-seed): tests must be reproducible
    for (int digit_count = 1; digit_count <= 60; ++digit_count)
        literals.push_back(
            std::format("{:.{}f}", std::generate_canonical<double, 53>(generator), digit_count));
    for (int exponent = -330; exponent < 290; ++exponent)
        literals.push_back(std::format("{}e{}", generator() >> (16 + generator() % 48), exponent));
    for (const std::string& literal : literals)
        EXPECT_EQ(parse_money_literal(literal), Value(std::strtod(literal.c_str(), nullptr))) << literal;
}

TEST(TraceNumbers, RejectNonFiniteAndMalformedLiterals) {
    for (const char* literal : {"1e999", "nan", "-inf", "-", "1e", "0x10", "1.2.3", "true"})
        EXPECT_THAT(capture_input_error([&] { parse_money_literal(literal); }), HasSubstr("must be a number"))
            << literal;
}

TEST(TraceNumbers, ParseLongLiteralInPortTrace) {
    const TemporaryDirectory directory;
    write_file(directory / "a.jsonl", R"({"frame":240,"globals":{"money":0.50000000000000000000}})");
    EXPECT_EQ(collect_deltas(*open_trace(directory / "a.jsonl")).at(0).world.at(0).value, Value(0.5));
}

TEST(TraceFields, AcceptAnyTypeWhenRequested) {
    const TemporaryDirectory directory;
    write_file(
        directory / "a.json",
        make_trace_text("'spawn':[{'id':0,'object':'oBat','sprite':3,'state':'falling','dead':true}]", {}));
    TraceReader reader(directory / "a.json", FieldTypes::any);
    std::vector<Value> values;
    const Deltas deltas = collect_deltas(reader);
    for (const Assignment& assignment : deltas.at(0).spawn) values.push_back(assignment.value);
    EXPECT_THAT(values, ::testing::ElementsAre(Name("oBat"), 3.0, Name("falling"), 1.0));
}

}  // namespace
}  // namespace plumbline::testing
