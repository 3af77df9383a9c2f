# Backdrops. docs/layouts.md explains the format.

stadium:
  size: [170, 160]
  shapes:
    - {fill: sky, rect: [0, 0, 170, 160, 0]}
    - {use: rays, at: [85, 84], colors: {ray: glow}}
    - {fill: glow, circle: [85, 84, 58]}
    - {fill: glare, circle: [85, 84, 47]}
    - {use: floodlight, at: [14, 66], turn: 5}
    - {use: floodlight, at: [156, 66], turn: -5}
    - {fill: stands, path: M0 84Q85 116 170 84V130H0Z}
    - {stroke: crowd, width: 1.3, dots: 3.6, path: M-6 90Q85 120 178 90}
    - {stroke: crowd, width: 1.5, dots: 3.6, path: M-4.2 95Q85 122 178 95}
    - {stroke: crowd, width: 1.7, dots: 3.6, path: M-6 100.5Q85 124.5 178 100.5}
    - {stroke: crowd, width: 1.9, dots: 3.6, path: M-4.2 106Q85 127 178 106}
    - {stroke: crowd, width: 2.1, dots: 3.6, path: M-6 111.5Q85 129.5 178 111.5}
    - {fill: wall, path: M0 119Q85 128 170 119V130H0Z}
    - {fill: turf, rect: [0, 126, 170, 34, 0]}
    - {fill: turf_light, path: M-3 126H19L-71 162H-123ZM41 126H63L33 162H-19ZM85 126H107L137 162H85ZM129 126H151L241 162H189Z}
    - {stroke: chalk, width: 0.7, path: M0 126H170M-3 126L-123 162M19 126L-71 162M41 126L-19 162M63 126L33 162M85 126L85 162M107 126L137 162M129 126L189 162M151 126L241 162M173 126L293 162}

floodlight:
  shapes:
    - {stroke: stands, width: 1.6, path: M-1.5 0L-3 30M1.5 0L3 30}
    - {fill: stands, rect: [-9, -9, 18, 10, 1.5]}
    - {stroke: lamp, width: 2.8, dots: 4, path: M-6-6H6.5M-6-2H6.5}

burst:
  size: [170, 80]
  shapes:
    - {fill: sky, rect: [0, 0, 170, 80, 0]}
    - {use: rays, at: [52, 40], colors: {ray: glow}}
    - {fill: glow, circle: [52, 40, 44]}
    - {fill: glare, circle: [52, 40, 35]}

sun:
  size: [100, 100]
  shapes:
    - {fill: sky, rect: [0, 0, 100, 100, 0]}
    - {use: rays, at: [50, 50], colors: {ray: glow}}

gridiron:
  size: [160, 232]
  shapes:
    - {fill: sky, rect: [0, 0, 160, 232, 0]}
    - {fill: glow, path: M0 0H160v29H0ZM0 58H160v29H0ZM0 116H160v29H0ZM0 174H160v29H0Z}
    - {stroke: chalk, width: 0.8, path: M0 29H160M0 58H160M0 87H160M0 116H160M0 145H160M0 174H160M0 203H160}
    - {use: hashes, at: [0, 0]}
    - {use: hashes, at: [154, 0]}

hashes:
  shapes:
    - {stroke: chalk, width: 0.6, path: M0 5.8h6M0 11.6h6M0 17.4h6M0 23.2h6M0 34.8h6M0 40.6h6M0 46.4h6M0 52.2h6M0 63.8h6M0 69.6h6M0 75.4h6M0 81.2h6M0 92.8h6M0 98.6h6M0 104.4h6M0 110.2h6M0 121.8h6M0 127.6h6M0 133.4h6M0 139.2h6M0 150.8h6M0 156.6h6M0 162.4h6M0 168.2h6M0 179.8h6M0 185.6h6M0 191.4h6M0 197.2h6M0 208.8h6M0 214.6h6M0 220.4h6M0 226.2h6}

rays:
  shapes:
    - {fill: ray, path: M0 0L189 19 182 55ZM0 0L168 90 147 121ZM0 0L121 147 90 168ZM0 0L55 182 19 189ZM0 0L-19 189 -55 182ZM0 0L-90 168 -121 147ZM0 0L-147 121 -168 90ZM0 0L-182 55 -189 19ZM0 0L-189 -19 -182 -55ZM0 0L-168 -90 -147 -121ZM0 0L-121 -147 -90 -168ZM0 0L-55 -182 -19 -189ZM0 0L19 -189 55 -182ZM0 0L90 -168 121 -147ZM0 0L147 -121 168 -90ZM0 0L182 -55 189 -19Z}
