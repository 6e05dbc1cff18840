// A d3d8.dll that accepts every call and renders nothing, so that recording needs no display.
#include <objbase.h>

#include <cstddef>
#include <vector>

// These macros give every interface method that the header declares an empty body.
#undef DECLARE_INTERFACE_
#undef DECLARE_INTERFACE_IID_
#undef STDMETHOD_
#undef PURE
#define DECLARE_INTERFACE_(name, base) struct name
#define DECLARE_INTERFACE_IID_(name, base, iid) struct name
#define STDMETHOD_(type, method) virtual long WINAPI method
#define PURE           \
    {                  \
        return D3D_OK; \
    }
#define D3D_OK S_OK
#define Direct3DCreate8 declared_Direct3DCreate8
#include <d3d8.h>
#undef Direct3DCreate8

namespace {

constexpr D3DDISPLAYMODE display_mode{1024, 768, 60, D3DFMT_X8R8G8B8};
constexpr UINT bytes_per_pixel = 4;

template <typename Out, typename Value>
long set_result(Out* out, Value value) {
    *out = value;
    return D3D_OK;
}

D3DCAPS8 get_capabilities() {
    D3DCAPS8 caps;
    ZeroMemory(&caps, sizeof caps);
    caps.DeviceType = D3DDEVTYPE_HAL;
    caps.MaxTextureWidth = caps.MaxTextureHeight = caps.MaxTextureAspectRatio = 4096;
    return caps;
}

class Surface : public IDirect3DSurface8 {
public:
    Surface(UINT width, UINT height) : width_(width), height_(height) {}

    long WINAPI GetDesc(D3DSURFACE_DESC* out) override {
        return set_result(out, D3DSURFACE_DESC{D3DFMT_A8R8G8B8, D3DRTYPE_SURFACE, 0, D3DPOOL_MANAGED,
                                               get_byte_count(), D3DMULTISAMPLE_NONE, width_, height_});
    }
    long WINAPI LockRect(D3DLOCKED_RECT* out, const RECT*, DWORD) override {
        pixels_.resize(get_byte_count());
        return set_result(out, D3DLOCKED_RECT{static_cast<INT>(width_ * bytes_per_pixel), pixels_.data()});
    }

private:
    UINT get_byte_count() const { return width_ * height_ * bytes_per_pixel; }

    UINT width_, height_;
    std::vector<std::byte> pixels_;
};

class Texture : public IDirect3DTexture8 {
public:
    Texture(UINT width, UINT height) : surface_(width, height) {}

    long WINAPI GetLevelCount() override { return 1; }
    long WINAPI GetLevelDesc(UINT, D3DSURFACE_DESC* out) override { return surface_.GetDesc(out); }
    long WINAPI GetSurfaceLevel(UINT, IDirect3DSurface8** out) override { return set_result(out, &surface_); }
    long WINAPI LockRect(UINT, D3DLOCKED_RECT* out, const RECT* area, DWORD flags) override {
        return surface_.LockRect(out, area, flags);
    }

private:
    Surface surface_;
};

class Device : public IDirect3DDevice8 {
public:
    explicit Device(IDirect3D8* owner) : owner_(owner) {}

    long WINAPI GetDirect3D(IDirect3D8** out) override { return set_result(out, owner_); }
    long WINAPI GetDeviceCaps(D3DCAPS8* out) override { return set_result(out, get_capabilities()); }
    long WINAPI GetDisplayMode(D3DDISPLAYMODE* out) override { return set_result(out, display_mode); }
    long WINAPI GetRenderTarget(IDirect3DSurface8** out) override { return set_result(out, &screen_); }
    long WINAPI GetDepthStencilSurface(IDirect3DSurface8** out) override { return set_result(out, &screen_); }
    long WINAPI GetBackBuffer(UINT, D3DBACKBUFFER_TYPE, IDirect3DSurface8** out) override {
        return set_result(out, &screen_);
    }
    long WINAPI CreateTexture(UINT width, UINT height, UINT, DWORD, D3DFORMAT, D3DPOOL,
                              IDirect3DTexture8** out) override {
        return set_result(out, new Texture(width, height));
    }

private:
    IDirect3D8* owner_;
    Surface screen_{display_mode.Width, display_mode.Height};
};

class Direct3D : public IDirect3D8 {
public:
    long WINAPI GetAdapterCount() override { return 1; }
    long WINAPI GetAdapterDisplayMode(UINT, D3DDISPLAYMODE* out) override {
        return set_result(out, display_mode);
    }
    long WINAPI GetDeviceCaps(UINT, D3DDEVTYPE, D3DCAPS8* out) override {
        return set_result(out, get_capabilities());
    }
    long WINAPI CreateDevice(UINT, D3DDEVTYPE, HWND, DWORD, D3DPRESENT_PARAMETERS*,
                             IDirect3DDevice8** out) override {
        return set_result(out, new Device(this));
    }
};

}  // namespace

// No object is ever released, so texture pointers in the probe's snapshot remain valid.
extern "C" __declspec(dllexport) IDirect3D8* WINAPI Direct3DCreate8(UINT) {
    // The game would load the probe only in its first room, which is too late to control its start.
    LoadLibraryA("supersound.dll");
    return new Direct3D;
}
