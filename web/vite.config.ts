import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react()],
  build: { manifest: true, outDir: '../dist/web', emptyOutDir: true },
});
