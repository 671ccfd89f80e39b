#pragma once

#include "deform/sincos.h"

// The mathematics of each deformer, about the pivot and with z along the axis. A warp has an `amount`, which
// weights scale, and two functions: moved(), and movedNormal(), which multiplies by the cofactors of moved()'s
// Jacobian and so gives a normal of any length. Neither branches, so that loops over them vectorise.
namespace warpbench::warp {

template <class Real>
struct Station {
    Vector3<Real> point;
    Real held; // its z, clamped to the limits
    bool withinLimits;
    Real amount;
};

template <class Real>
WB_HD Vector3<Real> turnedAboutZ(const Vector3<Real>& vector, const SinCos<Real>& angle)
{
    return {std::fma(vector.x, angle.cos, -vector.y * angle.sin), std::fma(vector.x, angle.sin, vector.y * angle.cos),
            vector.z};
}

// Where the section is scaled by `scale`, which grows by `slope` along z, and lengths along z by `lengthening`.
template <class Real>
WB_HD Vector3<Real> flaredNormal(const Station<Real>& at, const Vector3<Real>& normal, Real scale, Real slope,
                                 Real lengthening)
{
    const Real lean = at.withinLimits ? slope * (at.point.x * normal.x + at.point.y * normal.y) : 0;
    return Vector3<Real>(lengthening * normal.x, lengthening * normal.y, scale * normal.z - lean) *
           Real(scale < 0 ? -1 : 1);
}

// The amount is in turns for each unit of length.
template <class Real>
struct Twist {
    using Point = Vector3<Real>;

    WB_HD Point moved(const Station<Real>& at) const
    {
        return turnedAboutZ(at.point, sinCosOfTurns(at.amount * at.held));
    }
    WB_HD Point movedNormal(const Station<Real>& at, Point normal) const
    {
        const Real rate = at.withinLimits ? 2 * std::numbers::pi_v<Real> * at.amount : 0;
        normal.z -= rate * (at.point.x * normal.y - at.point.y * normal.x);
        return turnedAboutZ(normal, sinCosOfTurns(at.amount * at.held));
    }
};

// The axis becomes an arc of the same length. The amount is in turns for each unit of length.
template <class Real>
struct Bend {
    using Point = Vector3<Real>;

    SinCos<Real> direction;

    WB_HD Real inwardPart(const Point& vector) const { return vector.x * direction.cos + vector.y * direction.sin; }
    // With new parts along the direction of the bend and along z.
    WB_HD Point with(const Point& vector, Real inward, Real z) const
    {
        const Real change = inward - inwardPart(vector);
        return {vector.x + change * direction.cos, vector.y + change * direction.sin, z};
    }

    WB_HD Point moved(const Station<Real>& at) const
    {
        // Half angles keep every digit as the radius grows without bound.
        const Real halfTurns = at.amount * at.held / 2;
        const SinCos<Real> half = sinCosOfTurns(halfTurns);
        const Real sine = 2 * half.sin * half.cos;
        const Real cosine = 1 - 2 * half.sin * half.sin;
        const Real chord = at.held * (half.sin / (2 * std::numbers::pi_v<Real> * halfTurns));
        const Real inward = inwardPart(at.point);
        const Real beyond = at.point.z - at.held;
        const Point bent = with(at.point, chord * half.sin + inward * cosine + beyond * sine,
                                chord * half.cos - inward * sine + beyond * cosine);
        const bool straight = std::abs(halfTurns) < std::numeric_limits<Real>::min();
        return {straight ? at.point.x : bent.x, straight ? at.point.y : bent.y, straight ? at.point.z : bent.z};
    }
    WB_HD Point movedNormal(const Station<Real>& at, const Point& normal) const
    {
        const Real curvature = at.withinLimits ? 2 * std::numbers::pi_v<Real> * at.amount : 0;
        const Real lengthening = 1 - curvature * inwardPart(at.point);
        const Point scaled(lengthening * normal.x, lengthening * normal.y, normal.z);
        const SinCos<Real> angle = sinCosOfTurns(at.amount * at.held);
        const Real inward = inwardPart(scaled);
        return with(scaled, inward * angle.cos + scaled.z * angle.sin, scaled.z * angle.cos - inward * angle.sin);
    }
};

// The amount is the growth of the section's scale for each unit of length.
template <class Real>
struct Taper {
    using Point = Vector3<Real>;

    WB_HD Point moved(const Station<Real>& at) const
    {
        const Real scale = 1 + at.amount * at.held;
        return {at.point.x * scale, at.point.y * scale, at.point.z};
    }
    WB_HD Point movedNormal(const Station<Real>& at, const Point& normal) const
    {
        return flaredNormal<Real>(at, normal, 1 + at.amount * at.held, at.amount, 1);
    }
};

// Lengths grow along a parabola that is highest midway between the limits, and the section shrinks to keep each
// slice's volume. The amount is the share by which the whole stretch grows.
template <class Real>
struct Stretch {
    using Point = Vector3<Real>;

    Real middle;
    Real halfLength;
    Real pivotPlace; // places run from -1 to 1 between the limits

    // The middle would have no length at an amount of -2/3.
    WB_HD static Real peakOf(const Station<Real>& at)
    {
        return Real(1.5) * (at.amount > Real(-0.66) ? at.amount : Real(-0.66));
    }
    WB_HD static Real gainUpTo(Real place) { return place - place * place * place * Real(1.0 / 3); }

    WB_HD Point moved(const Station<Real>& at) const
    {
        const Real place = (at.held - middle) / halfLength;
        const Real scale = 1 / std::sqrt(1 + peakOf(at) * std::max<Real>(1 - place * place, 0));
        return {at.point.x * scale, at.point.y * scale,
                at.point.z + peakOf(at) * halfLength * (gainUpTo(place) - gainUpTo(pivotPlace))};
    }
    WB_HD Point movedNormal(const Station<Real>& at, const Point& normal) const
    {
        const Real place = (at.held - middle) / halfLength;
        const Real lengthening = 1 + peakOf(at) * std::max<Real>(1 - place * place, 0);
        const Real scale = 1 / std::sqrt(lengthening);
        return flaredNormal(at, normal, scale, scale * peakOf(at) * place / (halfLength * lengthening), lengthening);
    }
};

} // namespace warpbench::warp
