// Compares the x87 emulation with values computed to 250 bits, and with the processor's x87 unit.
#include "gm/x87.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <tuple>

namespace plumbline::gm::x87 {
namespace {

std::tuple<std::uint64_t, int, bool> to_tuple(Extended value) {
    return {value.significand, value.exponent, value.negative};
}

TEST(X87, RoundsToRegisterPrecision) {
    const auto [cos, sin] = compute_cos_sin(-0x1.2bbc524c7a69ap+0);
    EXPECT_EQ(to_tuple(cos), to_tuple({14365438495943175387U, -65}));
    EXPECT_EQ(to_tuple(sin), to_tuple({16990906718764508984U, -64, true}));
    EXPECT_EQ(to_tuple(compute_cos_sin(0x1.89ec4c6580215p+2).sin),
              to_tuple({9429047946626457677U, -66, true}));
    EXPECT_EQ(to_tuple(arctan(-0x1.19008d27b2c3p+5, -0x1.58dcd0709b18dp+8)),
              to_tuple({14019939320926279736U, -62, true}));
    EXPECT_EQ(to_tuple(arctan(0x1.714d879f281f4p+7, 0x1.327c0d209ac44p+7)),
              to_tuple({16197855030952381006U, -64}));
}

TEST(X87, ReducesByAPiOf66Bits) {
    EXPECT_EQ(to_tuple(compute_cos_sin(0x1.921fb54442d18p+0).cos), to_tuple({10173631558229950464U, -117}));
    EXPECT_EQ(to_tuple(compute_cos_sin(0x1.921fb54442d18p+1).sin), to_tuple({10173631558229950464U, -116}));
}

TEST(X87, PreservesSignedZerosAndSubnormals) {
    for (const double small_value : {0.0, -0.0, 0x1p-1074, -0x1.8p-1030, 0x1.23456789abcdep-970}) {
        for (const double result :
             {store_double(load_double(small_value)), store_double(compute_cos_sin(small_value).sin),
              store_double(arctan(small_value, 1)), multiply(load_double(small_value), load_double(1)),
              divide(load_double(small_value), load_double(1))}) {
            EXPECT_EQ(std::tuple(result, std::signbit(result)),
                      std::tuple(small_value, std::signbit(small_value)));
        }
        EXPECT_EQ(store_double(compute_cos_sin(small_value).cos), 1);
    }
}

TEST(X87, MatchesIeeeMultiplyAndDivide) {
    std::mt19937_64 random(1);
    std::uniform_real_distribution<double> number(-1000, 1000);
    for (int trial = 0; trial < 20'000; ++trial) {
        const double a = number(random), b = trial % 2 == 0 ? number(random) : 3;  // 3 makes ties
        ASSERT_EQ(multiply(load_double(a), load_double(b)), a * b);
        ASSERT_EQ(divide(load_double(a), load_double(b)), a / b);
    }
}

#if defined(__x86_64__)

long double to_long_double(Extended value) {
    return std::ldexp(static_cast<long double>(value.significand), value.exponent) *
           (value.negative ? -1 : 1);
}

long double run_fcos(long double angle) {
    asm("fcos" : "+t"(angle));
    return angle;
}

long double run_fsin(long double angle) {
    asm("fsin" : "+t"(angle));
    return angle;
}

long double run_fpatan(long double rise, long double run) {
    asm("fpatan" : "+t"(run) : "u"(rise) : "st(1)");
    return run;
}

constexpr std::uint16_t round_to_53_bits = 0x127f, round_to_64_bits = 0x037f;

double run_fmul(long double a, long double b) {
    asm("fldcw %2; fmul %%st(1), %%st; fldcw %3"
        : "+t"(a)
        : "u"(b), "m"(round_to_53_bits), "m"(round_to_64_bits));
    return static_cast<double>(a);
}

double run_fdiv(long double a, long double b) {
    asm("fldcw %2; fdiv %%st(1), %%st; fldcw %3"
        : "+t"(a)
        : "u"(b), "m"(round_to_53_bits), "m"(round_to_64_bits));
    return static_cast<double>(a);
}

TEST(X87, MatchesHardwareUnit) {
    // An emulator takes its cosine from a C library, and so reduces by the true pi.
    if (run_fcos(0x1.921fb54442d18p+0) != 0x8.d3p-57L) GTEST_SKIP() << "the x87 unit is emulated";

    constexpr int trials = 200'000;
    int unequal_doubles = 0;
    const auto compare = [&](Extended emulated, long double hardware_result) {
        // Processor vendors guarantee an error of at most one unit in the last place.
        EXPECT_LE(std::fabs(to_long_double(emulated) - hardware_result), std::ldexp(1.0L, emulated.exponent));
        unequal_doubles += store_double(emulated) != static_cast<double>(hardware_result) ? 1 : 0;
    };
    std::mt19937_64 random(2);
    std::uniform_real_distribution<double> number(-7, 7);
    for (int trial = 0; trial < trials && !HasFailure(); ++trial) {
        const double a = number(random), b = number(random);
        const auto [cos, sin] = compute_cos_sin(a);
        compare(cos, run_fcos(a));
        compare(sin, run_fsin(a));
        compare(arctan(a, b), run_fpatan(a, b));
        EXPECT_EQ(multiply(cos, sin), run_fmul(to_long_double(cos), to_long_double(sin)));
        EXPECT_EQ(divide(cos, sin), run_fdiv(to_long_double(cos), to_long_double(sin)));
    }
    EXPECT_LT(unequal_doubles, 3 * trials / 10'000);
}

#endif

}  // namespace
}  // namespace plumbline::gm::x87
